{ observations }:

let
  inherit (observations) arp dns ipv4;
  isConfigured = observations.physicalLink == "up" && ipv4.hasAddress && ipv4.hasDefaultRoute;
in
if isConfigured && arp.gateway == "FAILED" then
  {
    rootCause = "l2-arp-failure";
    facts = [
      "physical-link-up"
      "ipv4-address-present"
      "default-route-present"
      "gateway-arp-failed"
    ];
    evidence = [ "The host is configured, but the gateway does not answer ARP." ];
    discarded = [
      "audio"
      "hdmi"
      "pipewire"
      "generic-firewall"
    ];
    nextChecks = [ "Check the switch port and its VLAN." ];
  }
else if isConfigured && arp.gateway == "REACHABLE" && dns.lookup == "fails" then
  {
    rootCause = "dns-resolution";
    facts = [
      "gateway-arp-reachable"
      "dns-lookup-failed"
    ];
    evidence = [ "The gateway answers, but names do not resolve." ];
    discarded = [ ];
    nextChecks = [ "Run resolvectl status." ];
  }
else
  {
    rootCause = "unknown";
    facts = [ ];
    evidence = [ ];
    discarded = [ ];
    nextChecks = [ "Compare ip link, ip address, ip route and ip neigh with a working host." ];
  }
