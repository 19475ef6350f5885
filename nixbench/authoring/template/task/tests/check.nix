{ kit, ... }:
let
  serviceOn = port: kit.callFile "service.nix" { inherit port; };
  # Two ports, so that a hard-coded answer fails.
  services = map serviceOn [
    8080
    9443
  ];
in
{
  enabled = kit.equals "enable, for each port" [ true true ] (map (s: s.enable) services);

  url-follows-port = kit.equals "url, for each port" [
    "http://localhost:8080/"
    "http://localhost:9443/"
  ] (map (s: s.url) services);
}
