"""The yardstick for cold starts: a move as a tutorial would write it, with no rules at all."""

from typing import Any

import boto3
from aws_lambda_powertools import Logger, Metrics
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from pydantic import BaseModel

logger = Logger(service="plain")
metrics = Metrics(namespace="plain")
app = APIGatewayHttpResolver(enable_validation=True)
table = boto3.resource("dynamodb").Table("matches")


class Move(BaseModel):
    type: str
    number: int


@app.post("/v2/matches/<match_id>/moves")
def move(match_id: str, body: Move) -> dict[str, int]:
    item = table.get_item(Key={"pk": match_id})["Item"]
    table.put_item(Item={**item, "number": body.number})
    logger.info("moved")
    return {"number": body.number}


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return app.resolve(event, context)
