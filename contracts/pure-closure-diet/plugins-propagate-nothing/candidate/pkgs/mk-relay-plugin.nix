{ libroute, stdenv }:
{ pname, ... }@args:
stdenv.mkDerivation (
  args
  // {
    name = "relay-plugin-${pname}";

    nativeBuildInputs = [ ./forget-headers ] ++ args.nativeBuildInputs or [ ];
    buildInputs = [ libroute ] ++ args.buildInputs or [ ] ++ args.propagatedBuildInputs or [ ];
    # Nothing builds against a plugin, and the record of these would name their dev outputs.
    propagatedBuildInputs = [ ];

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
