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
    ];
    qt.disable = unless "status-page" [ "webengine" ];
    onnx.disable = [ "training" ] ++ unless "intrusion" [ "gpu" ];
    python.disable = [ "test-suite" ];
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
