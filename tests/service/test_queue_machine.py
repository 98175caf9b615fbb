"""Whatever order things happen in, every post that is owed a human's look can still be claimed."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test
from sqlalchemy import update

from service.storage.tables import cases
from tests.servers.fencun import ok

POSTS = st.sampled_from("abc")
TEXTS = st.sampled_from(["grey one", "grey one!!", "grey two", "have a nice day"])


class Queue(RuleBasedStateMachine):
    def __init__(self, service, database):
        super().__init__()
        self.service, self.database, self.community = service, database, service.community(learning=False)
        ok(
            service.admin.put(
                "/lists/grey", json={"community": self.community.id, "action": "review", "words": ["grey"]}
            )
        )
        self.posts, self.held, self.appeals, self.reported = {}, [], [], set()

    @rule(post=POSTS, text=TEXTS)
    def post_or_edit(self, post, text):
        self.posts[post] = self.community.post(text, id=post, author_id="u")

    @precondition(lambda self: self.posts)
    @rule(data=st.data(), reporter=st.sampled_from("xy"), route=st.sampled_from(["reports", "appeals"]))
    def complain(self, data, reporter, route):
        post = data.draw(st.sampled_from(sorted(self.posts)))
        body = {"decision_id": self.posts[post]["decision_id"], "reason": "look"}
        answer = self.service.platform.post(
            f"/{route}", json=body | ({"reporter_id": reporter} if route == "reports" else {})
        )
        assert answer.status_code in (200, 201, 409)
        if answer.status_code == 201:
            self.appeals += [answer.json()["appeal_id"]] if route == "appeals" else []
            self.reported |= {(post, len(self.community.events("report.closed")))} if route == "reports" else set()

    @rule()
    def claim(self):
        self.held += filter(None, [self.community.claim()])

    @rule()
    def lapse(self):
        with self.database.transaction() as connection:
            connection.execute(update(cases).filter_by(community=self.community.id).values(lease_until=1))

    @precondition(lambda self: self.held)
    @rule(data=st.data(), action=st.sampled_from(["allow", "remove"]))
    def decide(self, data, action):
        case = self.held[data.draw(st.integers(0, len(self.held) - 1))]
        answer = self.service.reviewer.post(
            f"/reviews/{case['case_id']}/decide", json={"lease": case["lease"], "action": action}
        )
        assert answer.status_code == 409 or (answer.status_code == 200 and not case.get("spent"))
        case["spent"] = True

    @precondition(lambda self: self.posts)
    @rule(data=st.data())
    def undo(self, data):
        decision = self.posts[data.draw(st.sampled_from(sorted(self.posts)))]
        assert self.service.reviewer.post(f"/decisions/{decision['decision_id']}/undo").status_code in (200, 409)

    def teardown(self):
        self.lapse()
        while case := self.community.claim(self.service.admin):
            self.community.decide(case, "allow", self.service.admin)
        assert all(self.community.now(decision)["action"] != "review" for decision in self.posts.values())
        assert all(ok(self.service.platform.get(f"/appeals/{one}"))["status"] != "open" for one in self.appeals)
        closed = [event["post_id"] for event in self.community.events("report.closed")]
        assert all(post in closed[since:] for post, since in self.reported)


def test_no_case_is_lost(service):
    with service.database() as database:
        run_state_machine_as_test(
            lambda: Queue(service, database), settings=settings(max_examples=6, stateful_step_count=30)
        )
