import { Panel } from "../../ui/panel.jsx";

export const Restructuring = () => (
  <Panel id="restructuring" title="Restructuring" hint="">
    {null}
  </Panel>
);
