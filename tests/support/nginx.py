"""nginx, with the configuration that the hosting page gives."""

import re
import shutil

from scripts.environment import ROOT
from scripts.harness import Server

NGINX = shutil.which("nginx")


def documented_proxy(folder, first, second):
    """In front of two replicas. It writes access.log in the folder."""
    hosting = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    (documented,) = re.findall(r"```nginx\n(.*?)```", hosting, re.DOTALL)
    log, configuration = folder / "access.log", folder / "nginx.conf"
    proxy = Server(NGINX, "-e", str(folder / "error.log"), "-c", str(configuration))
    for shown, server in (("8001", first), ("8002", second), ("8080", proxy)):
        documented = re.sub(rf":{shown}\b", f":{server.port}", documented)
    folders = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    logging = f"log_format tried '$upstream_addr $request $http_referer'; access_log {log} tried;"
    configuration.write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {folders} {logging} {documented} }}",
        encoding="utf-8",
    )
    return proxy
