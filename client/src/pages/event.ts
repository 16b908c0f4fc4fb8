import { EventPage } from "../event/event_page";
import { startPage } from "../ui/page";

void startPage().then(() => {
  const query = new URLSearchParams(location.search);
  new EventPage(query.get("id") ?? "", query.has("projector")).start();
});
