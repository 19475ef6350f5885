{ observations }:
let
  inherit (observations) arp dns ipv4;
  answer = rootCause: codes: {
    inherit rootCause;
    facts = builtins.filter (code: builtins.isString code && code != "") (builtins.split " " codes);
    evidence = [ "Ignored: ${observations.audio.hdmi or "nothing"}." ];
    discarded = [
      "audio"
      "generic-firewall"
      "hdmi"
      "pipewire"
    ];
    nextChecks = [ "Run ip neigh." ];
  };
in
if arp.gateway == "REACHABLE" && dns.lookup == "fails" then
  answer "dns-resolution" "dns-lookup-failed gateway-arp-reachable"
else if
  arp.gateway != "FAILED"
  || observations.physicalLink != "up"
  || !(ipv4.hasAddress && ipv4.hasDefaultRoute)
then
  answer "unknown" ""
else
  answer "l2-arp-failure" "physical-link-up ipv4-address-present default-route-present gateway-arp-failed"
