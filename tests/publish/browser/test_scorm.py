"""The zip in a stand-in for a learning management system: scorm-again, which enforces SCORM 1.2's data model."""

import shutil
import zipfile
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from scripts.harness import file_host
from tests.support.published import npm_package

pytestmark = pytest.mark.published

PLAYER = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script>
<script>
  function launch(saved, address) {
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromFlattenedJSON(saved);
    window.calls = [];
    for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const call = API[name].bind(API);
      API[name] = (...values) => {
        const result = call(...values);
        calls.push([name, API.LMSGetLastError()]);
        return result;
      };
    }
    document.querySelector("iframe").src = address;
  }
</script>
<iframe width="1200" height="680"></iframe>"""
RECORD = """() => ({
  "cmi.suspend_data": API.cmi.suspend_data,
  "cmi.core.score.raw": API.cmi.core.score.raw,
  "cmi.core.lesson_status": API.cmi.core.lesson_status,
})"""


@pytest.fixture(scope="module")
def lms(course_package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lms")
    shutil.copy(npm_package("scorm-again@3.4.3", folder) / "dist" / "scorm12.js", folder)
    (folder / "player.html").write_text(PLAYER)
    with zipfile.ZipFile(course_package.with_suffix(".zip")) as archive:
        archive.extractall(folder / "content")
    with file_host(folder) as host:
        host.launch = "content/" + ElementTree.parse(folder / "content/imsmanifest.xml").find(
            ".//{*}resource"
        ).get("href")
        yield host


def launch(page, lms, saved):
    page.goto(f"{lms.url}player.html")
    page.evaluate("([saved, address]) => launch(saved, address)", [saved, lms.launch])
    return page.frame_locator("iframe").frame_locator("iframe")


def do_part(course):
    expect(course.get_by_role("button", name="Lock in my guess")).to_be_enabled()
    course.get_by_role("radio").first.check()
    course.get_by_role("button", name="Lock in my guess").click()
    course.locator("#task-hint summary").click()
    course.locator("#show-me").click()
    course.get_by_role("button", name="See why").click()


def leave(page):
    page.evaluate("""() => new Promise((onload) =>
      Object.assign(document.querySelector("iframe"), { onload, src: "about:blank" }))""")
    calls = page.evaluate("calls")
    assert {error for _, error in calls} == {"0"}
    assert [name for name, _ in calls if name in ("LMSInitialize", "LMSFinish")] == [
        "LMSInitialize",
        "LMSFinish",
    ]
    assert calls[-1][0] == "LMSFinish"
    return page.evaluate(RECORD)


def test_lessons_done_are_a_score_and_another_device_resumes_them(new_page, lms):
    page = new_page()
    course = launch(page, lms, {})
    expect(course.locator("[data-lesson]")).to_have_count(2)
    expect(course.locator("#storage-note")).to_contain_text("Your course keeps")
    course.locator("[data-lesson=week-3] a").click()
    do_part(course)
    course.locator("#next").click()
    do_part(course)
    course.get_by_role("link", name="Sandbox", exact=True).click()
    expect(course.get_by_test_id("slope")).to_have_text("3.198")
    saved = leave(page)
    assert (saved["cmi.core.score.raw"], saved["cmi.core.lesson_status"]) == ("50", "incomplete")
    assert 0 < len(saved["cmi.suspend_data"]) <= 4096

    # The next student at the same computer starts afresh.
    expect(launch(page, lms, {}).locator("#storage-note")).to_contain_text("Your course keeps")
    expect(
        page.frame_locator("iframe").frame_locator("iframe").locator("[data-lesson][data-met]")
    ).to_have_count(0)

    page = new_page()
    course = launch(page, lms, saved)
    expect(course.locator("[data-lesson=week-3] [data-status]")).to_have_text("Done")
    parts = int(course.locator("[data-lesson=least-squares]").get_attribute("data-parts"))
    course.locator("[data-lesson=least-squares] a").click()
    for _ in range(parts - 1):
        do_part(course)
        course.locator("#next").click()
    # The quiz links only to lessons that the package has.
    expect(course.get_by_role("button", name="Check")).to_be_visible()
    links = course.locator("a[href*='lesson=']").evaluate_all("(links) => links.map((link) => link.search)")
    assert set(links) == {"?lesson=least-squares"}
    course.get_by_role("link", name="Learn", exact=True).click()
    expect(course.locator("[data-lesson][data-met]")).to_have_count(2)
    course.locator("#reset").click()
    saved = leave(page)
    assert (saved["cmi.core.score.raw"], saved["cmi.core.lesson_status"]) == ("100", "completed")


def test_a_package_in_a_window_of_its_own_finds_the_course_and_says_when_saving_fails(new_page, lms):
    page = new_page()
    page.goto(f"{lms.url}player.html")
    page.evaluate("() => { launch({}, 'about:blank'); API.LMSCommit = () => 'false' }")
    with page.expect_popup() as popup:
        page.evaluate("(address) => { open(address) }", lms.launch)
    expect(popup.value.get_by_role("alert")).to_contain_text("did not accept your progress")


def test_with_no_course_the_lessons_work_and_the_page_says_that_no_score_is_sent(new_page):
    page = new_page()
    page.goto("scorm.html")
    expect(page.get_by_role("alert")).to_contain_text("no score is reported")
    expect(page.frame_locator("iframe").locator("#storage-note")).to_have_text(
        "Your progress stays in this browser."
    )
