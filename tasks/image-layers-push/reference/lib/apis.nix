{
  lib,
  build,
  sources,
  repo,
  locks,
  ...
}:
{
  ofService =
    service:
    map
      (
        api:
        build.stubs {
          name = "${service.language}-${api}.proto";
          inherit (service) language;
          sources = sources.files [ "proto/${api}.proto" ];
        }
      )
      (
        lib.unique (
          service.calls ++ lib.concatMap (member: repo.locks.${member}.apis or [ ]) (locks.members service)
        )
      );

  # The mesh lets a service reach only what it declares.
  egress = service: lib.concatMapStringsSep "," (api: "${api}.api.internal") service.calls;
}
