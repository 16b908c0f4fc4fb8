import type { Mirror } from "../protocol/mirror";
import type { Member, Send } from "../protocol/packets";
import type { Situation } from "../view/situation";
import { mayRestart } from "../view/stakes";
import { offerCalls } from "./calls";
import { byId, setShown, setText } from "./dom";
import { MemberList } from "./members";
import { showBriefing } from "./notices";
import { showOrder } from "./order";
import { showName } from "./own_name";
import { ResultsCard } from "./results";
import { showSet } from "./role";
import { Roster } from "./roster";
import { showScore } from "./stakes";

/** The parts of the page that change with the room, and not with each tick. */
export class RoomPanels {
  readonly results = new ResultsCard();
  private readonly roster = new Roster();
  private readonly members: MemberList;
  private briefed = "";

  constructor(send: Send) {
    this.members = new MemberList(send);
  }

  show(mirror: Mirror, own: Member | undefined): void {
    const { room, roomOrder: order, setScores: set, results, game, snapshot } = mirror;
    if (!room) return;
    const company = { room, order, set, own };
    this.roster.show(company);
    this.members.show(company);
    showSet(company);
    showOrder(company);
    offerCalls(company);
    for (const id of ["rename", "results-name"]) showName(byId(id), own?.name ?? "");
    setText(byId("naming-name"), own?.name ?? "");
    for (const id of ["restart", "touch-restart"])
      setShown(byId(id), !order.event && mayRestart(room, own?.id));
    setShown(byId("open-invite"), !order.event);
    if (results) showScore(results, snapshot?.stakes ?? null, mirror.stageDetails, game?.stage);
    this.results.update(mirror, company);
  }

  /** Call it for each snapshot: it briefs the player on each new round and role. */
  follow({ game, room, snapshot }: Situation): void {
    const role = snapshot.seat === null || room.phase === "waiting" ? undefined : game.stage.role;
    const part = `${snapshot.round} ${role?.name}`;
    if (part !== this.briefed) showBriefing(role);
    this.briefed = part;
  }

  close(): void {
    this.results.close();
    this.roster.close();
  }
}
