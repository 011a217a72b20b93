import { Panel } from "../../ui/panel.jsx";

export const Comparison = () => (
  <Panel id="comparison" title="Compare methods" hint="">
    {null}
  </Panel>
);
