"""Posts from pages and feeds that the user names. No link is followed."""

import time
from collections.abc import Iterator
from datetime import datetime
from urllib.robotparser import RobotFileParser

import feedparser
import httpx
from bs4 import BeautifulSoup, Tag
from pydantic import ValidationError

from evaluation.workshop.items import Item
from graph_schema.fields import first_fault
from readers.decoding import FileError

_AGENT = "fencun"
_LARGEST, _MOST_REDIRECTS = 10 << 20, 5


class Collector:
    """Obeys each site's robots.txt, and waits `delay` seconds between requests to it, or longer if it asks."""

    def __init__(self, client: httpx.Client, delay: float) -> None:
        self._client, self._delay = client, delay
        self._robots: dict[str, RobotFileParser] = {}
        self._last: dict[str, float] = {}

    def collect(self, url: str, selector: str) -> list[Item]:
        try:
            reply, body = self._fetch(httpx.URL(url), polite=True)
            if not reply.is_success:
                raise FileError(f"{url} answered with status {reply.status_code}")
            feed = feedparser.parse(body) if b"<rss" in body[:2000] or b"<feed" in body[:2000] else None
            return list(_from_feed(feed, url) if feed else _from_page(body, reply.charset_encoding, selector, url))
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise FileError(f"cannot fetch {url}: {error}") from None
        except ValidationError as error:
            raise FileError(f"{url}: a post's {first_fault(error)}") from None

    def _fetch(self, url: httpx.URL, *, polite: bool) -> tuple[httpx.Response, bytes]:
        for _ in range(_MOST_REDIRECTS):
            site = f"{url.scheme}://{url.netloc.decode()}"
            robots = self._robots_of(site) if polite else None
            if robots and not robots.can_fetch(_AGENT, str(url)):
                raise FileError(f"the site's robots.txt does not allow {url}")
            delay = max(self._delay, float(robots.crawl_delay(_AGENT) or 0) if robots else 0)
            time.sleep(max(self._last.get(site, -delay) + delay - time.monotonic(), 0))
            with self._client.stream("GET", url, headers={"user-agent": _AGENT}) as reply:
                body = b""
                for chunk in reply.iter_bytes():
                    if len(body := body + chunk) > _LARGEST:
                        raise FileError(f"{url} is over the limit of {_LARGEST >> 20} MB")
            self._last[site] = time.monotonic()
            if not reply.next_request:
                return reply, body
            url = reply.next_request.url
        raise FileError(f"{url} redirects too often")

    def _robots_of(self, site: str) -> RobotFileParser:
        """As RFC 9309 has it: a missing file allows all, and a failing server nothing."""
        if site not in self._robots:
            reply, body = self._fetch(httpx.URL(f"{site}/robots.txt"), polite=False)
            rules = body.decode("utf-8-sig", "replace") if reply.is_success else ""
            self._robots[site] = RobotFileParser()
            self._robots[site].parse(("User-agent: *\nDisallow: /" if reply.is_server_error else rules).splitlines())
        return self._robots[site]


def _from_feed(feed: feedparser.FeedParserDict, url: str) -> Iterator[Item]:
    for entry in feed.entries:
        markup = entry.content[0].value if entry.get("content") else entry.get("summary") or entry.get("title", "")
        at = entry.get("published_parsed") or entry.get("updated_parsed")
        text = BeautifulSoup(f"<p>{markup}</p>", "html.parser").get_text().strip()
        thread = (entry.get("link") or url).split("#")[0][-200:]
        yield Item(
            text=text, thread=thread, author=entry.get("author") or None, time=at and datetime(*at[:6]), source=url
        )


def _from_page(body: bytes, encoding: str | None, selector: str, url: str) -> Iterator[Item]:
    page = BeautifulSoup(body, "html.parser", from_encoding=encoding)
    for chrome in page.select("script, style, nav"):
        chrome.decompose()
    for post in page.select(selector):
        if text := post.get_text().strip():
            yield Item.model_validate({"text": text, "thread": url[-200:], "time": _time_of(post), "source": url})


def _time_of(post: Tag) -> datetime | None:
    """From the one <time> that shares the nearest box with the post."""
    for box in (post, *post.parents):
        if stamps := box.select("time[datetime]", limit=2):
            try:
                return datetime.fromisoformat(str(stamps[0]["datetime"])) if len(stamps) == 1 else None
            except ValueError:
                return None
    return None
