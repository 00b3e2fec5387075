"""A profile that `aws login` made reaches a stack."""

import json
from hashlib import sha256

from tests.support.commands import failure

SESSION = "arn:aws:iam::123456789012:user/operator"


def test_its_saved_credentials_sign_a_request(closed_url, tmp_path, monkeypatch):
    keys = dict.fromkeys(("accessKeyId", "secretAccessKey", "sessionToken"), "testing")
    token = keys | {"accountId": "123456789012", "expiresAt": "2999-01-01T00:00:00Z"}
    saved = {"accessToken": token} | dict.fromkeys(("refreshToken", "dpopKey", "clientId"), "-")
    (tmp_path / f"{sha256(SESSION.encode()).hexdigest()}.json").write_text(json.dumps(saved))
    (tmp_path / "config").write_text(f"[default]\nlogin_session = {SESSION}\n")
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(tmp_path))
    monkeypatch.setenv("AWS_ENDPOINT_URL", closed_url)
    assert "Could not connect" in failure("seed", "--stack", "parlour")
