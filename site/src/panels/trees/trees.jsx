import { Panel } from "../../ui/panel.jsx";

export const Trees = () => (
  <Panel id="trees" title="Parse trees" hint="">
    {null}
  </Panel>
);
