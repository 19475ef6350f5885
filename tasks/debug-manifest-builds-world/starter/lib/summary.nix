{ lib, labelOf }:
host: services:
let
  line =
    name: service:
    "${name} [${service.state}] ${labelOf service.package}"
    + lib.optionalString (service.description != "") ": ${service.description}"
    + lib.optionalString (service.docs != null) " (see ${service.docs})"
    + "\n";
in
"Services of ${host}\n" + lib.concatStrings (lib.mapAttrsToList line services)
