import { Panel } from "../../ui/panel.jsx";

export const Matrix = () => (
  <Panel id="matrix" title="Substitution matrix" hint="">
    {null}
  </Panel>
);
