{
  lib,
  buildGoModule,
  runCommand,
}:

buildGoModule.withLayer {
  defaults = finalAttrs: {
    port = 8080;
    user = finalAttrs.pname;
    postInstall = "";
  };

  lower =
    args: package:
    removeAttrs args [
      "port"
      "user"
    ]
    // {
      ldflags = args.ldflags ++ [ "-X main.port=${toString args.port}" ];
      postInstall = args.postInstall + ''
        install-unit --user ${args.user} $out/bin/${args.pname}
      '';
      passthru = args.passthru // {
        tests = {
          listens = runCommand "${package.name}-test-listens" { } ''
            probe-port ${toString args.port} ${lib.getExe package}
            touch $out
          '';
        }
        // args.passthru.tests or { };
      };
    };
}
