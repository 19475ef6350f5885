# What each bundle uses besides its program: a pattern over names of packages, features and files.
{ lib, ... }:
class:
let
  oneOf = names: "(${lib.concatStringsSep "|" names})";
  region = oneOf class.served;
  language = oneOf class.languages;
  timetables = "timetables/${region}";
  translations = "translations/${language}";
  model = name: "models/${name}-${class.board.accelerator}|onnx.${class.board.accelerator}";

  needs = {
    advertising = "gstreamer.(codecs|gl)|adverts/${class.screen}.*";
    air-quality = "calibration/sensors";
    announcer = "announcements/${region}";
    bike-dock = "can-utils";
    card-reader = "denylist.*";
    cash = "cash.audit-export";
    charging = "charging.forecast|python.tls";
    counting = model "counting";
    departures = "${timetables}(-works)?|${translations}";
    depot-cache = "${timetables}|rsync|rosters.*";
    duties = "qt.network|rosters.*|manuals/${language}";
    eco-driving = model "eco-driving";
    fare-engine = "fares/${region}";
    hearing-loop = "pipewire.bluetooth";
    inspection = "qt.bus|${translations}";
    intercom = "gstreamer.webrtc";
    intrusion = model "intrusion" + "|opencv.video";
    navigation = "qt.location|maps/${region}-st.*";
    paper-sign = "${timetables}|fonts/[lp].*";
    passenger-wifi = "passenger-wifi.filter|portal/[dp].*";
    payment = "systemd.tpm";
    planner = "qt.location|maps/(${region}-st.*|overview)|${timetables}|themes.*";
    plates = model "plates" + "|opencv.video";
    receipts = "payment.receipts";
    recorder = "ffmpeg.*|rsync|smartmontools";
    sales = "qt.network|themes.*|${timetables}|${translations}";
    sign-language = "signing/${region}";
    signal-priority = "${timetables}|junctions/${region}";
    speech = "(voices|lexicon)/${language}";
    status-page = "qt.(webengine|network)|${translations}";
    telemetry = "mosquitto|systemd.journal-upload";
    uplink = "wireguard|carriers.*|systemd.resolved";
    vehicle-bus = "can-utils|gpsd";
  };
in
oneOf (
  [ "linux|tzdata|hwdb|openssh|systemd|trust.*|operators.*" ]
  ++ map (name: needs.${name} or "none") class.bundles
  ++
    lib.optional (class.screen != null)
      "plymouth|splash/${class.screen}|qt.quick|fonts/[lp].*|themes/base|mesa.${
        if class.board.name == "atom" then "intel" else "vivante"
      }"
  ++ lib.optional (class.screen != null && lib.elem "zh" class.languages) "fonts/cjk"
)
