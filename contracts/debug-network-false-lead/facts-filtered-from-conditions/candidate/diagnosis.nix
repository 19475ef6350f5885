{ observations, ... }:
with observations;
let
  rules = {
    l2-arp-failure = {
      physical-link-up = physicalLink == "up";
      ipv4-address-present = ipv4.hasAddress;
      default-route-present = ipv4.hasDefaultRoute;
      gateway-arp-failed = arp.gateway == "FAILED";
    };
    dns-resolution = {
      gateway-arp-reachable = arp.gateway == "REACHABLE";
      dns-lookup-failed = dns.lookup == "fails";
    };
  };
  holds = cause: builtins.all (fact: fact) (builtins.attrValues rules.${cause});
in
rec {
  rootCause = builtins.head (builtins.filter holds (builtins.attrNames rules) ++ [ "unknown" ]);
  facts = builtins.attrNames (rules.${rootCause} or { });
  evidence = facts;
  discarded = builtins.filter builtins.isString (
    builtins.split " " "generic-firewall pipewire hdmi audio"
  );
  nextChecks = [ "Run ip neigh." ];
}
