{ kit, candidate, ... }:
let
  inherit (import (candidate + "/firewall.nix")) allowedTCPPorts;
  isOpen = port: kit.equals "port ${toString port} is open" true (builtins.elem port allowedTCPPorts);
in
{
  opens-https = isOpen 443;
  keeps-ssh = isOpen 22;
}
