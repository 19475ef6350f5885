{ profiles, ... }:
{
  imports = [
    profiles.jvm
    profiles.sandbox
  ];

  owner = "infrastructure";
  sandbox.calls = [
    "process"
    "jit"
    "fonts"
  ];
  sandbox.preset = "strict";
}
