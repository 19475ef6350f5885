{ lib, kit, ... }:
let
  inherit (builtins)
    attrNames
    concatLists
    concatMap
    filter
    ;

  # The project is imported here, where it can read neither this file nor the seed. The key enters
  # every store path's hash, so only the evaluator's builders can make one.
  key = toString (kit.random.below "medlar-signal/key" 1000000000000);
  last = 12;

  # Packages and assets by the number of releases in which they change, and cohorts by the number
  # for which they wake before the last. The seed decides which releases those are.
  frequencies = builtins.fromJSON ''
    {
      "changes": {
        "1": ["busybox", "e2fsprogs", "openssl", "krb5", "sqlite", "openssh", "tcpdump", "gdb", "systemd", "glib", "python", "numpy", "llvm", "qt", "gstreamer", "onnx", "cuda", "opencv", "modem-manager", "wireguard", "mosquitto", "ghostscript", "rsync", "postgresql", "maps/capital-aerial.tiles", "maps/coast-aerial.tiles", "maps/valleys-aerial.tiles", "maps/border-aerial.tiles", "maps/overview.tiles", "voices/en.onnx", "voices/fr.onnx", "voices/de.onnx", "voices/nl.onnx", "voices/zh.onnx", "themes/base.rcc", "keys/acquirer.pem", "uplink", "narrowband", "barcode", "receipts", "cash", "speech", "vehicle-bus", "plates", "recorder", "sign-language", "bike-dock", "tamper", "air-quality", "signal-priority", "washer", "lift-monitor"],
        "2": ["mesa", "cups", "ffmpeg", "pipewire", "smartmontools", "fares/capital.db", "maps/capital-streets.tiles", "signing/capital.webm", "fares/coast.db", "maps/coast-streets.tiles", "signing/coast.webm", "fares/valleys.db", "maps/valleys-streets.tiles", "signing/valleys.webm", "fares/border.db", "maps/border-streets.tiles", "signing/border.webm", "lexicon/en.dict", "manuals/en.pdf", "lexicon/fr.dict", "manuals/fr.pdf", "lexicon/de.dict", "manuals/de.pdf", "lexicon/nl.dict", "manuals/nl.pdf", "lexicon/zh.dict", "manuals/zh.pdf", "splash/portrait.png", "splash/landscape.png", "splash/strip.png", "models/plates-cpu.onnx", "models/plates-npu.onnx", "models/plates-gpu.onnx", "models/eco-driving-cpu.onnx", "models/eco-driving-npu.onnx", "models/eco-driving-gpu.onnx", "keys/transit.sam", "portal/pages.tar", "telemetry", "payment", "gate-control", "paper-sign", "advertising", "announcer", "intercom", "counting", "depot-cache", "passenger-wifi", "eco-driving", "occupancy", "lost-property"],
        "3": ["curl", "tzdata", "linux", "linux-modules", "announcements/capital.opus", "announcements/coast.opus", "announcements/valleys.opus", "announcements/border.opus", "models/counting-cpu.onnx", "models/counting-npu.onnx", "models/counting-gpu.onnx", "models/intrusion-cpu.onnx", "models/intrusion-npu.onnx", "models/intrusion-gpu.onnx", "trust/fleet-ca.pem", "card-reader", "planner", "navigation", "duties", "intrusion", "status-page", "charging", "remote-screen"],
        "4": ["hwdb", "nss", "linux-firmware", "junctions/capital.db", "junctions/coast.db", "junctions/valleys.db", "junctions/border.db", "adverts/portrait-events.mp4", "adverts/landscape-events.mp4", "adverts/strip-events.mp4", "fonts/pictograms.ttf", "fare-engine", "departures", "inspection"],
        "5": ["timetables/coast.db", "carriers/apns.xml", "calibration/laboratory.parquet", "themes/season.rcc", "sales"],
        "6": ["vim", "translations/en.qm", "translations/fr.qm", "translations/de.qm", "translations/nl.qm", "translations/zh.qm", "denylist/passes.bin", "calibration/sensors.csv", "portal/news.mp4"],
        "7": ["timetables/capital.db", "timetables/valleys.db", "timetables/border.db", "adverts/portrait-campaign.mp4", "adverts/landscape-campaign.mp4", "adverts/strip-campaign.mp4", "operators/authorized_keys"],
        "8": ["maps/capital-stops.db", "maps/coast-stops.db", "maps/valleys-stops.db", "maps/border-stops.db", "trust/revoked.crl", "keys/staging.pem"],
        "9": ["rosters/duties.db"],
        "10": ["timetables/capital-works.db", "timetables/coast-works.db", "timetables/valleys-works.db", "timetables/border-works.db", "portal/domains.txt"],
        "11": ["denylist/cards.bin"]
      },
      "wakings": {
        "1": ["ticket-machine-c", "stop-sign-c", "kiosk-c", "handheld-c", "depot-gateway-c"],
        "2": ["saloon-c", "lane-camera-c", "bike-station-c"],
        "3": ["gate-c", "rural-machine-c", "validator-c", "platform-sign-c", "driver-console-c", "track-watch-c"],
        "4": ["platform-sign-b", "saloon-b", "lane-camera-b", "track-watch-b"],
        "5": ["gate-b", "ticket-machine-b", "rural-machine-b", "validator-b", "kiosk-b", "driver-console-b", "depot-gateway-b"],
        "6": ["stop-sign-b", "handheld-b", "bike-station-b"],
        "9": ["validator-a", "platform-sign-a", "kiosk-a", "lane-camera-a", "track-watch-a", "handheld-a", "depot-gateway-a"],
        "10": ["gate-a", "ticket-machine-a", "rural-machine-a", "stop-sign-a", "driver-console-a", "saloon-a", "bike-station-a"]
      }
    }
  '';

  # The occasions are spread out: one falls in each equal stretch of the releases from 2 to `until`.
  schedule =
    table: until:
    builtins.groupBy (event: toString event.release) (
      concatMap (
        count:
        let
          times = lib.toInt count;
          start = n: 2 + n * (until - 1) / times;
        in
        concatMap (
          name:
          builtins.genList (n: {
            inherit name;
            release = kit.random.between "medlar-signal/${name}/${toString n}" (start n) (start (n + 1) - 1);
          }) times
        ) table.${count}
      ) (attrNames table)
    );
  changes = schedule frequencies.changes last;
  wakings = schedule frequencies.wakings (last - 1);

  world = lib.importJSON ./data/world.json;
  history = map (
    number:
    let
      namesIn = events: builtins.catAttrs "name" (events.${toString number} or [ ]);
    in
    {
      changed = namesIn changes;
      awake = if number == last then attrNames world.cohorts else namesIn wakings;
    }
  ) (lib.range 1 last);

  fleet = import ./data/fleet.nix {
    inherit
      lib
      world
      history
      key
      ;
    project = import (kit.file "default.nix");
  };

  # For each class, the things that must be `anywhere` in its closure, and groups that must be `together` in a path.
  acceptance = builtins.fromJSON ''
    {
      "gate": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver nfc", "driver scanner", "driver can", "driver qmi", "driver drm", "driver i2c", "driver usb", "driver spi", "firmware pn7150", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "card-reader", "unit card-reader with settings b41a3023", "denylist/cards.bin", "denylist/passes.bin", "payment", "unit payment with settings 5c5fad38", "systemd+tpm", "fare-engine", "unit fare-engine with settings 9d0610fe", "fares/capital.db", "barcode", "unit barcode with settings d19aebd7", "gate-control", "unit gate-control with settings 31c47c1b", "tamper", "unit tamper with settings 49d15dec"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"], ["card-reader", "keys/transit.sam"], ["payment", "keys/acquirer.pem"], ["tamper", "keys/transit.sam"]]
      },
      "ticket-machine": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver nvme", "driver ext4", "driver i915", "driver igb", "driver touch", "driver nfc", "driver printer", "driver coins", "driver qmi", "driver sound", "driver pcie", "driver drm", "driver i2c", "driver usb", "driver serial", "firmware i915", "firmware pn7150", "firmware dsp", "plymouth", "splash/portrait.png", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "sales", "unit sales with settings 0b756d09", "qt+quick", "qt+network", "translations/en.qm", "translations/fr.qm", "translations/de.qm", "translations/zh.qm", "translations/nl.qm", "timetables/capital.db", "timetables/coast.db", "mesa+intel", "fonts/latin.ttc", "fonts/pictograms.ttf", "themes/base.rcc", "fonts/cjk.ttc", "themes/season.rcc", "payment", "unit payment with settings 5c5fad38", "systemd+tpm", "card-reader", "unit card-reader with settings b41a3023", "denylist/cards.bin", "denylist/passes.bin", "fare-engine", "unit fare-engine with settings 6a0644df", "fares/capital.db", "fares/coast.db", "receipts", "unit receipts with settings 26fa1837", "cash", "unit cash with settings b808e006", "cash+audit-export", "speech", "unit speech with settings 72c9a977", "voices/en.onnx", "voices/fr.onnx", "voices/de.onnx", "voices/zh.onnx", "voices/nl.onnx", "lexicon/en.dict", "lexicon/fr.dict", "lexicon/de.dict", "lexicon/zh.dict", "lexicon/nl.dict", "tamper", "unit tamper with settings 49d15dec", "remote-screen", "unit remote-screen with settings e1b7d0a9", "payment+receipts"],
        "together": [["text init", "busybox", "driver nvme", "driver ext4", "driver pcie", "e2fsprogs"], ["payment", "keys/acquirer.pem"], ["card-reader", "keys/transit.sam"], ["tamper", "keys/transit.sam"]]
      },
      "rural-machine": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver touch", "driver nfc", "driver printer", "driver qmi", "driver sound", "driver drm", "driver i2c", "driver usb", "firmware pn7150", "firmware dsp", "plymouth", "splash/portrait.png", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "sales", "unit sales with settings 5b21226a", "qt+quick", "qt+network", "translations/fr.qm", "timetables/valleys.db", "mesa+vivante", "fonts/latin.ttc", "fonts/pictograms.ttf", "themes/base.rcc", "themes/season.rcc", "payment", "unit payment with settings 5c5fad38", "systemd+tpm", "fare-engine", "unit fare-engine with settings 6213bb7b", "fares/valleys.db", "receipts", "unit receipts with settings 9b8d6ca0", "intercom", "unit intercom with settings de4e4bd9", "gstreamer+webrtc", "hearing-loop", "unit hearing-loop with settings 0d296efb", "pipewire+bluetooth", "remote-screen", "unit remote-screen with settings e1b7d0a9", "payment+receipts"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"], ["payment", "keys/acquirer.pem"]]
      },
      "validator": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver nfc", "driver scanner", "driver qmi", "driver drm", "driver i2c", "driver usb", "firmware pn7150", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "card-reader", "unit card-reader with settings b41a3023", "denylist/cards.bin", "denylist/passes.bin", "fare-engine", "unit fare-engine with settings 2d9139cc", "fares/coast.db", "barcode", "unit barcode with settings d19aebd7"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"], ["card-reader", "keys/transit.sam"]]
      },
      "platform-sign": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver qmi", "driver sound", "driver drm", "driver usb", "driver i2c", "firmware dsp", "plymouth", "splash/landscape.png", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "departures", "unit departures with settings b6962b9f", "qt+quick", "timetables/capital.db", "timetables/capital-works.db", "translations/en.qm", "translations/fr.qm", "translations/de.qm", "translations/zh.qm", "mesa+vivante", "fonts/latin.ttc", "fonts/pictograms.ttf", "themes/base.rcc", "fonts/cjk.ttc", "advertising", "unit advertising with settings 638f6236", "gstreamer+codecs", "gstreamer+gl", "adverts/landscape-campaign.mp4", "adverts/landscape-safety.mp4", "adverts/landscape-events.mp4", "speech", "unit speech with settings d8dab437", "voices/en.onnx", "voices/fr.onnx", "voices/de.onnx", "voices/zh.onnx", "lexicon/en.dict", "lexicon/fr.dict", "lexicon/de.dict", "lexicon/zh.dict", "sign-language", "unit sign-language with settings 9ba65e11", "signing/capital.webm", "occupancy", "unit occupancy with settings dc859e74", "air-quality", "unit air-quality with settings ca252067", "calibration/sensors.csv"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"]]
      },
      "stop-sign": {
        "anywhere": ["linux", "systemd", "tzdata", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver ubifs", "driver epaper", "driver nbiot", "driver nand", "driver spi", "driver serial", "driver usb", "firmware waveforms", "firmware nbiot", "narrowband", "unit narrowband with settings 4da60aa7", "paper-sign", "unit paper-sign with settings 03138a9e", "timetables/valleys.db", "timetables/border.db", "fonts/latin.ttc", "fonts/pictograms.ttf"],
        "together": [["text init", "busybox", "driver ubifs", "driver nand"]]
      },
      "kiosk": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver nvme", "driver ext4", "driver i915", "driver igb", "driver touch", "driver qmi", "driver sound", "driver pcie", "driver drm", "driver i2c", "driver usb", "firmware i915", "firmware dsp", "plymouth", "splash/portrait.png", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "planner", "unit planner with settings 6592ebb6", "qt+quick", "qt+location", "maps/capital-streets.tiles", "maps/capital-stops.db", "maps/overview.tiles", "timetables/capital.db", "mesa+intel", "fonts/latin.ttc", "fonts/pictograms.ttf", "themes/base.rcc", "fonts/cjk.ttc", "themes/season.rcc", "advertising", "unit advertising with settings 638f6236", "gstreamer+codecs", "gstreamer+gl", "adverts/portrait-campaign.mp4", "adverts/portrait-safety.mp4", "adverts/portrait-events.mp4", "status-page", "unit status-page with settings 568bd0e2", "qt+webengine", "qt+network", "intercom", "unit intercom with settings de4e4bd9", "gstreamer+webrtc", "lost-property", "unit lost-property with settings df752c7a", "translations/en.qm", "translations/fr.qm", "translations/de.qm", "translations/zh.qm"],
        "together": [["text init", "busybox", "driver nvme", "driver ext4", "driver pcie", "e2fsprogs"]]
      },
      "driver-console": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver touch", "driver can", "driver gnss", "driver qmi", "driver ath11k", "driver sound", "driver drm", "driver i2c", "driver spi", "driver serial", "driver usb", "driver wifi", "firmware ath11k", "firmware dsp", "plymouth", "splash/landscape.png", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "navigation", "unit navigation with settings 59b1fbb5", "qt+quick", "qt+location", "maps/coast-streets.tiles", "maps/border-streets.tiles", "maps/coast-stops.db", "maps/border-stops.db", "mesa+vivante", "fonts/latin.ttc", "fonts/pictograms.ttf", "themes/base.rcc", "duties", "unit duties with settings ad2266f2", "qt+network", "rosters/duties.db", "manuals/nl.pdf", "manuals/en.pdf", "manuals/de.pdf", "manuals/fr.pdf", "vehicle-bus", "unit vehicle-bus with settings 7f55f823", "can-utils", "gpsd", "announcer", "unit announcer with settings 38ff1694", "announcements/coast.opus", "announcements/border.opus", "eco-driving", "unit eco-driving with settings 288f5842", "models/eco-driving-npu.onnx", "onnx+npu", "signal-priority", "unit signal-priority with settings 89ca38f1", "timetables/coast.db", "timetables/border.db", "junctions/coast.db", "junctions/border.db"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"]]
      },
      "saloon": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver camera", "driver can", "driver gnss", "driver qmi", "driver sound", "driver drm", "driver v4l", "driver usb", "driver spi", "driver serial", "driver i2c", "firmware dsp", "plymouth", "splash/strip.png", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "departures", "unit departures with settings 6c575f7d", "qt+quick", "timetables/capital.db", "timetables/capital-works.db", "translations/en.qm", "translations/fr.qm", "translations/de.qm", "translations/zh.qm", "mesa+vivante", "fonts/latin.ttc", "fonts/pictograms.ttf", "themes/base.rcc", "fonts/cjk.ttc", "advertising", "unit advertising with settings 638f6236", "gstreamer+codecs", "gstreamer+gl", "adverts/strip-campaign.mp4", "adverts/strip-safety.mp4", "adverts/strip-events.mp4", "announcer", "unit announcer with settings 03ca3210", "announcements/capital.opus", "counting", "unit counting with settings 1da3d1c9", "models/counting-npu.onnx", "onnx+npu", "vehicle-bus", "unit vehicle-bus with settings 7f55f823", "can-utils", "gpsd", "passenger-wifi", "unit passenger-wifi with settings f7b5d5cf", "passenger-wifi+filter", "portal/pages.tar", "portal/domains.txt", "hearing-loop", "unit hearing-loop with settings 0d296efb", "pipewire+bluetooth"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"]]
      },
      "lane-camera": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver camera", "driver qmi", "driver drm", "driver v4l", "driver usb", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "plates", "unit plates with settings dd6d2ed1", "models/plates-npu.onnx", "opencv+video", "onnx+npu", "air-quality", "unit air-quality with settings ca252067", "calibration/sensors.csv"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"]]
      },
      "track-watch": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver nvme", "driver dm-crypt", "driver ext4", "driver tegra", "driver igb", "driver camera", "driver qmi", "driver pcie", "driver drm", "driver v4l", "driver usb", "firmware tegra", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "intrusion", "unit intrusion with settings 9a1ce28e", "models/intrusion-gpu.onnx", "opencv+video", "onnx+gpu", "recorder", "unit recorder with settings ae8fadc1", "ffmpeg+encoders", "ffmpeg+network", "rsync", "smartmontools", "counting", "unit counting with settings 0b4695d0", "models/counting-gpu.onnx", "lift-monitor", "unit lift-monitor with settings 54f33122"],
        "together": [["text init", "busybox", "driver nvme", "driver dm-crypt", "driver ext4", "driver pcie", "e2fsprogs"]]
      },
      "handheld": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver touch", "driver nfc", "driver scanner", "driver bluetooth", "driver qmi", "driver drm", "driver i2c", "driver usb", "firmware pn7150", "firmware btusb", "plymouth", "splash/portrait.png", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "inspection", "unit inspection with settings 8dd89b7a", "qt+quick", "qt+bus", "translations/nl.qm", "translations/en.qm", "translations/fr.qm", "mesa+vivante", "fonts/latin.ttc", "fonts/pictograms.ttf", "themes/base.rcc", "card-reader", "unit card-reader with settings b41a3023", "denylist/cards.bin", "denylist/passes.bin", "payment", "unit payment with settings 5c5fad38", "systemd+tpm", "fare-engine", "unit fare-engine with settings 5458472b", "fares/coast.db", "fares/valleys.db", "duties", "unit duties with settings a9314c95", "qt+network", "rosters/duties.db", "manuals/nl.pdf", "manuals/en.pdf", "manuals/fr.pdf"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"], ["card-reader", "keys/transit.sam"], ["payment", "keys/acquirer.pem"]]
      },
      "bike-station": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver sdhci", "driver ext4", "driver etnaviv", "driver fec", "driver nfc", "driver can", "driver qmi", "driver drm", "driver i2c", "driver spi", "driver usb", "firmware pn7150", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "bike-dock", "unit bike-dock with settings 49d335eb", "can-utils", "card-reader", "unit card-reader with settings b41a3023", "denylist/cards.bin", "denylist/passes.bin", "tamper", "unit tamper with settings 49d15dec"],
        "together": [["text init", "busybox", "driver sdhci", "driver ext4", "e2fsprogs"], ["card-reader", "keys/transit.sam"], ["tamper", "keys/transit.sam"]]
      },
      "depot-gateway": {
        "anywhere": ["linux", "systemd", "tzdata", "hwdb", "openssh", "text os-release", "text fstab", "trust/fleet-ca.pem", "trust/revoked.crl", "operators/authorized_keys", "driver nvme", "driver ext4", "driver i915", "driver igb", "driver iwlwifi", "driver can", "driver qmi", "driver pcie", "driver drm", "driver wifi", "driver spi", "driver usb", "firmware i915", "firmware iwlwifi", "telemetry", "unit telemetry with settings dcb55737", "mosquitto", "systemd+journal-upload", "uplink", "unit uplink with settings dacf7f51", "wireguard", "carriers/apns.xml", "systemd+resolved", "depot-cache", "unit depot-cache with settings 8b3b9ec2", "rsync", "timetables/valleys.db", "rosters/duties.db", "python+tls", "charging", "unit charging with settings 09109f04", "charging+forecast", "washer", "unit washer with settings 08f7b37a"],
        "together": [["text init", "busybox", "driver nvme", "driver ext4", "driver pcie", "e2fsprogs"]]
      }
    }
  '';

  failures =
    class: paths:
    let
      test = acceptance.${class};
      present = builtins.foldl' (a: b: a // b) { } paths;
      isTogether = group: lib.any (things: lib.all (thing: things ? ${thing}) group) paths;
    in
    map (thing: "${class} lacks ${thing}") (filter (thing: !present ? ${thing}) test.anywhere)
    ++ map (group: "${class} has no one path with ${lib.concatStringsSep ", " group}") (
      filter (group: !isTogether group) test.together
    );

  none =
    complaints: kit.require (complaints == [ ]) (lib.concatStringsSep "; " (lib.take 8 complaints));
in
{
  # Every class has, at every release, what it needs to boot and to run its bundles.
  acceptance = none (
    fleet.complaints (release: concatLists (lib.mapAttrsToList failures release.things))
  );
  # Every cohort, awake or not, would get its whole system from the packs that it chooses.
  complete-updates = none fleet.missing;
  # Packs, patching, requests, flash and caches are within their limits.
  within-limits = none fleet.excess;
  measure = kit.measured fleet.bytes;
}
