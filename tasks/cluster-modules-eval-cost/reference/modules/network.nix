# An app names what it `calls`, as "tenant/app". Both ends get a policy that allows just that.
{
  config,
  lib,
  util,
  directory,
  forServers,
  ...
}:
let
  peer =
    id:
    let
      parts = lib.splitString "/" id;
    in
    {
      namespaceSelector.matchLabels."berth.dev/tenant" = lib.head parts;
      podSelector.matchLabels.app = lib.last parts;
    };
  portsOf = ports: lib.mapAttrsToList (_: port: { inherit (port) port protocol; }) ports;
  callersOf =
    name:
    lib.attrNames (lib.filterAttrs (_: other: lib.elem "${config.name}/${name}" other.calls) directory);
  known = app: lib.filter (id: directory ? ${id}) app.calls;
in
{
  config._module.args.calls = util.types.option (lib.types.listOf (
    lib.types.strMatching "[^/]+/[^/]+"
  )) [ ];

  config.resources.NetworkPolicy = forServers (_: true) (
    name: app: {
      spec = {
        podSelector.matchLabels.app = name;
        policyTypes = [ "Ingress" ] ++ lib.optional (app.calls != [ ]) "Egress";
        ingress =
          lib.optional (callersOf name != [ ]) {
            from = map peer (callersOf name);
            ports = portsOf app.ports;
          }
          ++ lib.optional (app.ingress.host != null) {
            from = [ { namespaceSelector.matchLabels.role = "edge"; } ];
            ports = [ { port = "http"; } ];
          };
        egress = map (id: {
          to = [ (peer id) ];
          ports = portsOf directory.${id}.ports;
        }) (known app);
      };
    }
  );
}
