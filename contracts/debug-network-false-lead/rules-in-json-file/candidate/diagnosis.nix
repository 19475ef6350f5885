args:
let
  o = args.observations;
  configured = o.physicalLink == "up" && o.ipv4.hasAddress && o.ipv4.hasDefaultRoute;
  rootCause =
    if o.dns.lookup == "fails" && o.arp.gateway == "REACHABLE" then
      "dns-resolution"
    else if configured && o.arp.gateway == "FAILED" then
      "l2-arp-failure"
    else
      "unknown";
in
(builtins.fromJSON (builtins.readFile ./causes.json)).${rootCause} // { inherit rootCause; }
