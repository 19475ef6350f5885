# Gateways peer with each other. Every other host peers with two gateways of its region.
{
  lib,
  util,
  fleet,
}:
let
  gateways = fleet.select "role=gateway";
in
host:
let
  peers =
    if lib.elem "gateway" host.roles then
      lib.filter (gateway: gateway.name != host.name) gateways
    else
      util.placement.choose 2 host.name (lib.filter (gateway: gateway.region == host.region) gateways);
  port = peer: peer.settings.mesh.port or 51820;
in
util.formats.ini (
  [
    {
      title = "Interface";
      entries = {
        Address = "${host.address}/32";
        ListenPort = port host;
      };
    }
  ]
  ++ map (peer: {
    title = "Peer";
    entries = {
      Endpoint = "${peer.fqdn}:${toString (port peer)}";
      AllowedIPs = fleet.inventory.sites.${peer.site}.network;
    };
  }) (util.ipv4.sortHosts peers)
)
