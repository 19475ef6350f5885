{ observations, lib, ... }:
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
  holds = cause: lib.all lib.id (lib.attrValues rules.${cause});
in
rec {
  rootCause = lib.findFirst holds "unknown" (lib.attrNames rules);
  facts = lib.attrNames (rules.${rootCause} or { });
  evidence = facts;
  discarded = lib.splitString " " "generic-firewall pipewire hdmi audio";
  nextChecks = [ "Run ip neigh." ];
}
