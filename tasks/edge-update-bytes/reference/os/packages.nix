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

    postgresql.embed = [ pkgs.tzdata ];

    linux.flags = "LOCALVERSION=-wayside";

    mesa.disable = [
      "opencl"
      "software"
      "radeon"
      "tegra"
      (if class.board.name == "atom" then "vivante" else "intel")
    ];
    qt.disable = [
      "multimedia"
      "print"
    ]
    ++ unless "status-page" [ "webengine" ];
    onnx.disable = [ "training" ] ++ unless "intrusion" [ "gpu" ];
    python.disable = [
      "test-suite"
      "tk"
    ];
    opencv.disable = [
      "gui"
      "bindings"
    ];
    ffmpeg.disable = unless "recorder" [
      "encoders"
      "network"
    ];
    fare-engine.disable = [ "what-if" ];
    uplink.disable = [ "diagnostics" ];
    curl.disable = [
      "ldap"
      "http3"
    ];
    pipewire.disable = [ "video" ];
    sales.disable = [ "demo" ];
    inspection.disable = [ "training" ];
    intrusion.disable = [ "replay" ];
    bike-dock.disable = [ "map" ];
    air-quality.disable = [ "plots" ];
    card-reader.disable = [ "simulator" ];
    zbar.disable = [ "viewer" ];
    barcode.disable = [ "camera" ];
    dbus.disable = [ "activation" ];
    payment.embed = [ (content.matching "keys" [ "acquirer" ]) ];
    card-reader.embed = [ (content.matching "keys" [ "transit" ]) ];

    sign-language.embed = [ (content.folder "signing") ];

    tamper.embed = [ (content.folder "keys") ];
    air-quality.embed = [ (content.folder "calibration") ];

  };
in
pkgs
