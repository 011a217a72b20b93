import { Panel } from "../../ui/panel.jsx";

export const Evaluation = () => (
  <Panel id="evaluation" title="Evaluation" hint="">
    {null}
  </Panel>
);
