import resource
import socket
from dataclasses import replace

import pytest

from nixbench.grading.engine import Grader
from nixbench.sandbox.limits import Limits
from nixbench.toolchain.builds import build_problem
from tests.helpers.evaluators import judge
from tests.helpers.tools import unless_available

PROJECT = """
with import <minipkgs> { };
rec {
  greeting = stdenv.mkDerivation {
    name = "greeting";
    outputs = [ "out" "dev" ];
    src = ./greeting;
    makeFlags = [ "PREFIX=$(out)" ];
  };
  bundle = stdenvNoCC.mkDerivation {
    name = "bundle";
    dontUnpack = true;
    propagatedBuildInputs = [ greeting ];
    installPhase = "mkdir -p $out";
  };
  app = stdenv.mkDerivation {
    name = "app";
    dontUnpack = true;
    buildInputs = [ bundle python3 ];
    nativeBuildInputs = [ makeWrapper patchelf ];
    buildPhase = "cc -s ${./main.c} -lgreeting -Wl,-rpath,${bundle} -o app";
    installPhase = ''
      install -D app $out/bin/app
      wrapProgram $out/bin/app --set WHO world
      printf '#!/usr/bin/env python3\\nprint("scripted")' > $out/bin/script
      chmod +x $out/bin/script
    '';
  };
}
"""
FILES = {
    "default.nix": PROJECT,
    "main.c": "#include <greeting.h>\nint main(void) { return greet(); }\n",
    "greeting/greeting.h": "int greet(void);\n",
    "greeting/greeting.c": "#include <stdio.h>\n#include <stdlib.h>\n"
    'int greet(void) { return printf("hello %s\\n", getenv("WHO")) < 0; }\n',
    "greeting/Makefile": "all:\n\t$(CC) -shared -fPIC greeting.c -o libgreeting.so\n"
    "install:\n\tinstall -D -t $(PREFIX)/lib libgreeting.so\n"
    "\tinstall -D -t $(PREFIX)/include greeting.h\n",
}


def command(script):
    return f"''with import <minipkgs> {{ }}; runCommand \"c\" {{ }} \"{script}\"''"


def test_the_stdenv_builds_and_outputs_run_from_their_closure(each_toolchain, tmp_path):
    build = 'kit.nixBuild { expr = "(import ./.).app"; }'
    paths = "lib.mapAttrs (_: p: p.drvPath) (import ./.)"
    evaluate = f'kit.nixEval {{ expr = "with {{ lib = import <nixpkgs/lib>; }}; {paths}"; %s }}'
    checks = {
        "closure": f"""{build} (b: [ b.succeeded
            (kit.expect "" (map kit.storeName (b.closureOf b.out))
              (kit.inAnyOrder [ "app" "bash" "greeting" "python3" ])) ])""",
        "runs": f"""{build} (b: b.run
            {{ script = "${{b.out}}/bin/app; ${{b.out}}/bin/script; ls /nix/store | wc -l"; }}
            (run: kit.equals "" "hello world\\nscripted\\n4\\n" run.stdout))""",
        "edit": f"""{evaluate % ""} (old: {evaluate % 'edits."main.c" = "";'} (new: [
            (kit.equals "" [ "app" ] (lib.filter (n: old.value.${{n}} != new.value.${{n}})
              (lib.attrNames old.value)))
            (old.counters.calls > 0) ]))""",
    }
    tools = ["cc", "make", "patchelf", "python3"]
    unless_available(build_problem(each_toolchain, tools))
    metadata = f"builds = true\ntools = {tools}"
    verdict = judge(Grader(each_toolchain), tmp_path, checks, FILES, metadata=metadata)
    assert verdict.notes == ()


def test_a_build_can_start_its_own_shell(grader, tmp_path):
    script = "$BASH -c true; printenv SHELL; $SHELL -c 'touch $out'"
    build = f"kit.nixBuild {{ expr = {command(script)}; }} (build: build.succeeded)"
    assert judge(grader, tmp_path, {"builds": build}, metadata="builds = true").notes == ()


def test_stores_are_fresh_and_rebuilds_can_be_compared(grader, tmp_path):
    def twice(script, store):
        build = f"kit.nixBuild {{ expr = {command(script)}; store = %s; cores = %d; }}"
        first, second = build % (f'"{store}"', 1), build % (f'"{store}-again"', 2)
        return f"""{first} (a: {second} (b: [ (kit.equals "" [ "c" ] b.built)
            (a.narHashOf a.out == b.narHashOf b.out) ]))"""

    checks = {
        "stable": twice("echo 1 > $out", "a"),
        "varies": twice("echo $RANDOM$SRANDOM >$out", "b"),
    }
    verdict = judge(grader, tmp_path, checks, metadata="builds = true")
    assert verdict.criteria == {"stable": True, "varies": False}
    assert verdict.messages["varies"].startswith("expected the check to hold")


def test_a_build_is_contained_and_its_failure_is_explained(grader, corpus, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        scripts = {
            "network": f"echo > /dev/tcp/127.0.0.1/{server.getsockname()[1]}; touch $out",
            "project": "ls /nixbench > $out",
            "disk": "for n in {1..99}; do head -c 9M /dev/zero >$n; sleep 0.2; done; touch $out",
            "noisy": "echo the last words; false",
        }
        checks = {
            name: f"kit.nixBuild {{ expr = {command(script)}; }} (build: build.succeeded)"
            for name, script in scripts.items()
        }
        reference = corpus.task("fetcher-source-pin").reference
        checks["reference"] = (
            f"kit.nixEval {{ expr = ''builtins.readDir \"{reference}\"''; }} (e: e.ok)"
        )
        small = replace(grader, limits=Limits(disk_mib=10))
        verdict = judge(small, tmp_path, checks, metadata="builds = true")
    assert verdict.criteria == dict.fromkeys(checks, False)
    assert "Connection refused" in verdict.messages["network"]
    assert "No such file" in verdict.messages["project"]
    assert "disk space" in verdict.messages["disk"]
    assert "the last words" in verdict.messages["noisy"]


@pytest.mark.parametrize("file", ["here", "$out"])
def test_a_build_over_the_disk_limit_costs_only_its_own_criterion(grader, tmp_path, file):
    scripts = {
        "first": f"for n in {{1..99}}; do head -c 3M /dev/zero >>{file}.$((n%9)); sleep 0.1; done",
        "second": "sleep 1; touch $out",
    }
    checks = {
        name: f"kit.nixBuild {{ expr = {command(script)}; }} (build: build.succeeded)"
        for name, script in scripts.items()
    }
    small = replace(grader, limits=Limits(disk_mib=10))
    verdict = judge(small, tmp_path, checks, metadata="builds = true")
    assert verdict.criteria == {"first": False, "second": True}
    assert "disk space" in verdict.messages["first"]


def test_many_derivations_fit_the_memory_limit_whatever_the_callers_stack(grader, tmp_path):
    many = 'with import <minipkgs> { }; lib.genList (n: runCommand "c${toString n}" { } "") 60'
    script = (
        "drvs=$(nix-instantiate many.nix); "
        "for _ in {1..10}; do nix-store -r --dry-run $drvs; done; "
        "ulimit -s; nix config show | grep ^http-connections"
    )
    expected = r"8192\nhttp-connections = 1\n"
    check = f"""kit.nixCommand {{ script = "{script}"; }}
        (run: [ run.succeeded (kit.equals "" "{expected}" run.stdout) ])"""
    files = {"default.nix": "{ }", "many.nix": many}
    before = resource.getrlimit(resource.RLIMIT_STACK)
    # As `nix run` can leave it. Each thread then reserves as much.
    large = 64 << 20 if before[1] == resource.RLIM_INFINITY else min(64 << 20, before[1])
    resource.setrlimit(resource.RLIMIT_STACK, (large, before[1]))
    try:
        verdict = judge(grader, tmp_path, {"plans": check}, files, metadata="builds = true")
    finally:
        resource.setrlimit(resource.RLIMIT_STACK, before)
    assert verdict.notes == ()
