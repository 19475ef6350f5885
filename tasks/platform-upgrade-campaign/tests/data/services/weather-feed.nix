{ profiles, ... }:
{
  imports = [
    profiles.outbound
    ../common/egress.nix
  ];

  owner = "logistics";
  outbound.urls = [ "wss://stream.example.org/eu" ];
}
