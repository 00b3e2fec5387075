"""ministack on a free loopback port, with IAM enforced."""

import json
import os
import re
import secrets
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import botocore.session
import httpx

from deploy import tools
from parlour_routes.table import FUNCTIONS

ACCOUNT = "000000000000"
LOG = "ministack.log"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def listening(command, port, log, env):
    """Run a server until the block ends. Then end it, and every process that it started."""
    with log.open("w") as file:
        process = subprocess.Popen(
            command, env=env, cwd=log.parent, stdout=file, stderr=file, start_new_session=True
        )
    try:
        give_up_at = time.monotonic() + 60
        while not _answers(port):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < give_up_at, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def ministack(folder):
    """Yields its address. It runs functions on its own Python, which must therefore be Lambda's."""
    port = free_port()
    command = [tools.environment("ministack", tools.lambda_python()) / "ministack"]
    env = {name: value for name, value in os.environ.items() if name.startswith("AWS_")} | {
        "PATH": os.defpath,
        "TMPDIR": str(folder),
        "S3_DATA_DIR": str(folder / "s3"),
        "AUTH": "true",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "GATEWAY_PORT": str(port),
        # Left alone, it would listen on every interface, and on two more ports.
        "BIND_HOST": "127.0.0.1",
        "IOT_MTLS_ENABLED": "0",
        "SFTP_ENABLED": "0",
        # Each cold start unpacks the layer again, so let no function go cold.
        "LAMBDA_WARM_TTL_SECONDS": "3600",
    }
    with listening(command, port, folder / LOG, env):
        yield env["AWS_ENDPOINT_URL"]


def client(service):
    return botocore.session.get_session().create_client(service)


def resources(stack):
    """Each resource's name in the template, and its real one."""
    pages = client("cloudformation").get_paginator("list_stack_resources").paginate(StackName=stack)
    found = pages.search("StackResourceSummaries")
    return {each["LogicalResourceId"]: each["PhysicalResourceId"] for each in found}


def outputs(stack):
    [found] = client("cloudformation").describe_stacks(StackName=stack)["Stacks"]
    return {output["OutputKey"]: output["OutputValue"] for output in found["Outputs"]}


def processed(stack):
    """The template as CloudFormation gets it from SAM's transform."""
    reply = client("cloudformation").get_template(StackName=stack, TemplateStage="Processed")
    template = reply["TemplateBody"]
    return json.loads(template) if isinstance(template, str) else template


def set_routes(stack):
    """ministack ignores the OpenAPI body that SAM gives the gateway, so read it here instead.

    A route to an alias goes to the function, so that it still works once an update has removed it.
    """
    gateway, real = client("apigatewayv2"), resources(stack)
    old = gateway.get_paginator("get_routes").paginate(ApiId=real["Api"])
    for route in list(old.search("Items[].RouteId")):
        gateway.delete_route(ApiId=real["Api"], RouteId=route)
    paths = processed(stack)["Resources"]["Api"]["Properties"]["Body"]["paths"]
    for path, operations in paths.items():
        for method, operation in operations.items():
            declared = operation["x-amazon-apigateway-integration"]
            target = re.search(r"/functions/\$\{(\w+)", declared["uri"]["Fn::Sub"])[1]
            integration = gateway.create_integration(
                ApiId=real["Api"],
                IntegrationType=declared["type"].upper(),
                IntegrationUri=real[target.removesuffix("Aliaslive")],
                PayloadFormatVersion=declared["payloadFormatVersion"],
            )
            gateway.create_route(
                ApiId=real["Api"],
                RouteKey=path if path == "$default" else f"{method.upper()} {path}",
                Target=f"integrations/{integration['IntegrationId']}",
            )
    return f"{os.environ['AWS_ENDPOINT_URL']}/_aws/execute-api/{real['Api']}/$default"


def redraw_webhook_secret(stack):
    """ministack ignores `ExcludePunctuation`, so its own secret is often not base64."""
    real, lambdas = resources(stack), client("lambda")
    secret = {"SecretId": real["WebhookSecret"], "SecretString": secrets.token_hex(24)}
    client("secretsmanager").put_secret_value(**secret)
    # A running worker keeps the old one, so restart it.
    worker = {"FunctionName": real["Worker"]}
    environment = lambdas.get_function_configuration(**worker)["Environment"]
    lambdas.update_function_configuration(**worker, Environment=environment)


def configurations(stack):
    describe = client("lambda").get_function_configuration
    real = resources(stack)
    return {entry.function: describe(FunctionName=real[entry.function]) for entry in FUNCTIONS}


def budget(name):
    """Its dollars, and each warning with its address. None if there is no such budget."""
    budgets, this = client("budgets"), {"AccountId": ACCOUNT, "BudgetName": name}
    try:
        limit = budgets.describe_budget(**this)["Budget"]["BudgetLimit"]
    except budgets.exceptions.NotFoundException:
        return None
    subscribers_of = budgets.describe_subscribers_for_notification
    return float(limit["Amount"]), [
        (warning["NotificationType"], warning["Threshold"], subscriber["Address"])
        for warning in budgets.describe_notifications_for_budget(**this)["Notifications"]
        for subscriber in subscribers_of(**this, Notification=warning)["Subscribers"]
    ]


def mail_to(address):
    url = f"{os.environ['AWS_ENDPOINT_URL']}/_ministack/ses/messages"
    by_account = httpx.get(url, trust_env=False).json()["messages"]
    return [mail for sent in by_account.values() for mail in sent if address in mail["To"]]
