import { Panel } from "../../ui/panel.jsx";

export const Graph = () => (
  <Panel id="graph" title="Answer graph" hint="">
    {null}
  </Panel>
);
