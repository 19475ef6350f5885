{ lib, forServers, ... }:
{
  resources.Service = forServers (app: app.ports != { }) (
    name: app: {
      spec = {
        type = lib.mkDefault "ClusterIP";
        selector.app = name;
        ports = lib.mapAttrs (portName: port: {
          inherit (port) port protocol;
          targetPort = portName;
        }) app.ports;
      };
    }
  );
}
