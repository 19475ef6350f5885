{ profiles, ... }:
{
  imports = [
    profiles.jvm
    profiles.sandbox
  ];

  owner = "infrastructure";
  sandbox.calls = [
    "~network"
    "fonts"
  ];
}
