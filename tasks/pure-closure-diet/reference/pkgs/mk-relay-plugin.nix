{
  lib,
  libroute,
  stdenv,
}:
{ pname, ... }@args:
stdenv.mkDerivation (
  args
  // {
    name = "relay-plugin-${pname}";

    # The record of what is propagated names dev outputs, so it must not lie beside the plugin.
    outputs = lib.unique (args.outputs or [ "out" ] ++ [ "dev" ]);

    nativeBuildInputs = [ ./forget-headers ] ++ args.nativeBuildInputs or [ ];
    propagatedBuildInputs = [ libroute ] ++ args.propagatedBuildInputs or [ ];

    buildPhase = ''
      runHook preBuild
      $CC -g -shared -fPIC *.c -lroute -lframe $libs -o ${pname}.so
      runHook postBuild
    '';

    installPhase = ''
      runHook preInstall
      install -Dt $out/lib/relayd ${pname}.so
      runHook postInstall
    '';
  }
)
