"""Modules that NixOS accepts evaluate here too, and those that it refuses do not."""

from nixbench.grading.engine import Grader
from tests.helpers.evaluators import judge

# Each is a module, and the pattern that its configuration must fit.
ACCEPTED = {
    "closed-pattern": ("{ config, lib, pkgs }: { a.b = lib.mkDefault 1; }", "{ a.b = 1; }"),
    "no-pattern": ("args: { a = args.lib.mkIf true 1; }", "{ a = 1; }"),
    "bare-merge": ("{ lib, ... }: lib.mkMerge [ { a = 1; } { b = 2; } ]", "{ a = 1; b = 2; }"),
    "sibling-condition": (
        "{ config, lib, ... }: { imports = [ { s.a.on = true; } ]; "
        "config = lib.mkIf config.s.a.on { s.a.b = 1; s.c = 2; }; }",
        "{ s.a.b = 1; s.c = 2; }",
    ),
    "computed-namespace": (
        "{ config, lib, ... }: { s.on = true; "
        "networking.firewall = lib.optionalAttrs config.s.on { allowedTCPPorts = [ 1 ]; }; }",
        "{ networking.firewall.allowedTCPPorts = [ 1 ]; }",
    ),
    "false-condition": (
        '{ lib, ... }: { a = lib.mkIf false (abort "x"); b = 1; }',
        "{ a = kit.absent; b = 1; }",
    ),
    "priorities-and-order": (
        "{ lib, ... }: { imports = [ { a = lib.mkForce 1; l = lib.mkAfter [ 3 ]; } "
        "{ l = lib.mkBefore [ 1 ]; } ]; a = 2; l = [ 2 ]; }",
        "{ a = 1; l = [ 1 2 3 ]; }",
    ),
    "imported-once": ("{ imports = [ ./one.nix ./one.nix ]; }", "{ l = [ 1 ]; }"),
    "disabled": (
        "{ imports = [ ./one.nix ]; disabledModules = [ ./one.nix ]; }",
        "{ l = kit.absent; }",
    ),
    "own-argument": ("{ mine, ... }: { _module.args.mine = 1; a = mine; }", "{ a = 1; }"),
    "stock-import": (
        '{ modulesPath, ... }: { imports = [ "${modulesPath}/profiles/minimal.nix" ]; a = 1; }',
        "{ a = 1; }",
    ),
    "submodule-function": (
        "{ systemd.services.x = { name, ... }: { serviceConfig.User = name; }; }",
        '{ systemd.services.x = { enable = true; serviceConfig.User = "x"; }; }',
    ),
}
REFUSED = {
    "mixed-syntax": "{ config.a = 1; b = 2; }",
    "conflict": "{ imports = [ { a = 1; } ]; a = 2; }",
    "failed-assertion": '{ a = 1; assertions = [ { assertion = false; message = "m"; } ]; }',
    "unknown-argument": "{ inputs, ... }: { a = inputs; }",
    "reads-itself": "{ config, ... }: { a = config.a; }",
    "list": "[ { a = 1; } ]",
}


def config_of(name):
    return f'(kit.evalModule {{ module = kit.file "{name}.nix"; skeleton = kit.nixos; }}).config'


def test_accepted(each_toolchain, tmp_path):
    files = {f"{name}.nix": module for name, (module, _) in ACCEPTED.items()}
    checks = {name: f'kit.expect "" {config_of(name)} {to}' for name, (_, to) in ACCEPTED.items()}
    verdict = judge(
        Grader(each_toolchain), tmp_path, checks, {**files, "one.nix": "{ l = [ 1 ]; }"}
    )
    assert verdict.messages == {}
    assert "would want the `...`" in verdict.notes[0]


def test_refused(each_toolchain, tmp_path):
    files = {f"{name}.nix": module for name, module in REFUSED.items()}
    checks = {name: f"builtins.seq {config_of(name)}.a true" for name in REFUSED}
    verdict = judge(Grader(each_toolchain), tmp_path, checks, files)
    assert verdict.criteria == dict.fromkeys(REFUSED, False)
