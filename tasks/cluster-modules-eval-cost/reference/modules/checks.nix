{
  lib,
  util,
  apps,
  directory,
  ...
}:
let
  inherit (util.quantity) parse;
  expect = name: assertion: message: {
    inherit assertion;
    message = "${name}: ${message}";
  };

  checks =
    name: app:
    let
      numbers = lib.mapAttrsToList (_: port: "${toString port.port}/${port.protocol}") app.ports;
    in
    [
      (expect name (util.names.isDnsLabel name) "the name is not a DNS label")
      (expect name (lib.unique numbers == numbers) "two ports have the same number")
      (expect name (app.ingress.host == null || app.ports ? http) "an ingress needs a port named http")
      (expect name (app.disk == null || app.replicas <= 1) "replicas cannot share a disk")
      (expect name (
        app.scaling.max == null || app.scaling.max >= app.replicas
      ) "scaling.max is below replicas")
    ]
    ++ lib.mapAttrsToList (
      resource: amount:
      expect name (
        parse amount <= parse (app.limits.${resource} or amount)
      ) "it asks for more ${resource} than its limit"
    ) app.requests
    ++ lib.mapAttrsToList (
      key: variable:
      expect name (
        (variable.value == null) != (variable.secret == null)
      ) "${key} needs either a value or a secret"
    ) app.env;

  advice =
    name: app:
    lib.optional (lib.hasSuffix ":latest" app.image) "${name}: the image is not pinned"
    ++ map (id: "${name}: there is no ${id}") (lib.filter (id: !(directory ? ${id})) app.calls);
in
{
  assertions = lib.filter (check: !check.assertion) (
    lib.concatLists (lib.mapAttrsToList checks apps)
  );
  warnings = lib.concatLists (lib.mapAttrsToList advice apps);
}
