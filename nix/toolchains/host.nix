# The machine's own programs, as `nixbench nix` describes them. It also shows them to the sandbox.
host:
let
  inherit (import ../flake/helpers.nix) quote lines;
in
{
  name = "host";
  inherit (host)
    system
    python
    pythonPath
    testPython
    nix
    bubblewrap
    ;
  bash = "/bin/bash";
  path = "/usr/bin:/bin";

  # The versions make an upgrade rebuild what store paths otherwise would.
  # `sandbox-paths` cannot spell every folder, so those are mounted elsewhere and linked to.
  prelude = ''
    # ${host.versions}
    ${lines (
      link: "mkdir -p ${quote (dirOf link.path)} && ln -s ${quote link.mounted} ${quote link.path}"
    ) host.links}
  '';
}
