"""What an update does to a running stack, and what it leaves in the account."""

import json
import re

from cfnlint.schema import PROVIDER_SCHEMA_MANAGER

from tests.template import declared
from tests.template.declared import FUNCTIONS, GLOBALS, TEMPLATE

LAYERS = declared.of_type("AWS::Serverless::LayerVersion")


def names_in(node):
    """The words of a part of the template, and those of each condition that it names."""
    words = set(re.findall(r"\w+", json.dumps(node)))
    conditions = TEMPLATE["Conditions"]
    return words.union(*(names_in(conditions[name]) for name in words & conditions.keys()))


def replaced_by(kind):
    schema = PROVIDER_SCHEMA_MANAGER.get_resource_schema("us-east-1", kind).schema
    return {path.removeprefix("/properties/") for path in schema["createOnlyProperties"]}


def test_the_release_holds_each_layer_and_parameter_that_a_function_depends_on():
    inputs = TEMPLATE["Parameters"].keys() | LAYERS.keys()
    release = declared.properties("Release")["Content"]
    text, layer = release["Fn::Sub"]
    held = set(re.findall(r"\$\{(\w+)}", text)) | names_in(layer)
    # A function's own `Policies` name none, and a role needs no new version anyway.
    assert held & inputs == names_in(list(FUNCTIONS.values())) & inputs


def test_each_function_publishes_a_version_for_each_release():
    assert "Content" in replaced_by(TEMPLATE["Resources"]["Release"]["Type"])
    assert "Description" in replaced_by("AWS::Lambda::Version")
    assert "Release" in names_in(GLOBALS["Description"])
    for name, function in FUNCTIONS.items():
        assert function.get("VersionDescription") == {"Ref": "Release"}, name
        assert function["AutoPublishAlias"]
        assert function["AutoPublishAliasAllProperties"]


def test_no_old_version_of_a_function_or_a_layer_is_kept():
    assert {function["VersionDeletionPolicy"] for function in FUNCTIONS.values()} == {"Delete"}
    assert {declared.properties(layer)["RetentionPolicy"] for layer in LAYERS} == {"Delete"}


def test_the_access_log_is_a_vended_log_whose_name_no_earlier_stack_had():
    name = declared.properties("AccessLogs")["LogGroupName"]
    assert name["Fn::Sub"][0].startswith("/aws/vendedlogs/${AWS::StackName}-")
    assert "StackId" in names_in(name)
    assert TEMPLATE["Resources"]["AccessLogs"]["UpdateReplacePolicy"] == "Retain"
