{
  lib,
  packageSet,
  content,
  release,
  ...
}:
class:
let
  unless = bundle: lib.optionals (!lib.elem bundle class.bundles);

  pkgs = packageSet {
    curl.embed = [ (content.folder "trust") ];
    openssh.embed = [ (content.folder "operators") ];
    postgresql.embed = [ pkgs.tzdata ];
    systemd.flags = "-Dversion-tag=wayside-${release.name}";
    qt.embed = [ (content.folder "themes") ];
    linux.flags = "LOCALVERSION=-wayside";
    modem-manager.embed = [ (content.folder "carriers") ];
    mesa.disable = [
      "opencl"
      "software"
      "radeon"
    ];
    qt.disable = unless "status-page" [ "webengine" ];
    onnx.disable = [ "training" ] ++ unless "intrusion" [ "gpu" ];
    python.disable = [ "test-suite" ];
    card-reader.disable = [ "simulator" ];
    zbar.disable = [ "viewer" ];
    barcode.disable = [ "camera" ];
    dbus.disable = [ "activation" ];
    payment.embed = [ (content.folder "keys") ];
    card-reader.embed = [
      (content.folder "keys")
      (content.folder "denylist")
    ];
    fare-engine.embed = [ (content.folder "fares") ];
    telemetry.flags = "-X main.release=${release.name}";
    sign-language.embed = [ (content.folder "signing") ];
    bike-dock.flags = "-DBUILD_ID=${release.name}";
    tamper.embed = [ (content.folder "keys") ];
    air-quality.embed = [ (content.folder "calibration") ];
    espeak.embed = [ (content.folder "lexicon") ];
  };
in
pkgs
