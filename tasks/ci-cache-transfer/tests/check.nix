{ lib, kit, ... }:
let
  inherit (builtins)
    concatLists
    concatMap
    elemAt
    filter
    mapAttrs
    ;
  inherit (kit.random) between shuffle;

  world = lib.importJSON ./data/world.json;
  requestCount = 6;
  evaluationLimit = 20000000;

  # Every week changes the same kinds of folder equally often. The seed decides which, and which
  # come together in one pull request.
  dealt = lib.mapAttrsToList (
    kind: { folders, count }: lib.take count (shuffle "changes/${kind}" folders)
  ) world.changes;
  requests = lib.genList (index: {
    number = 4100 + 7 * index + between "number/${toString index}" 0 6;
    changed = lib.sort builtins.lessThan (
      elemAt world.sharedChanges index
      ++ concatMap (lib.ifilter0 (place: _: lib.mod place requestCount == index)) dealt
    );
  }) requestCount;

  vary = label: number: number * between label 92 108 / 100;
  inputs = {
    inherit requests;
    inherit (world) pools rates;
    store = mapAttrs (
      name: path: path // { size = path.size / 1000 * between "size/${name}" 970 1030; }
    ) world.store;
    work = mapAttrs (
      name: piece: piece // { seconds = vary "seconds/${name}" piece.seconds; }
    ) world.work;
  };

  # The project runs in a process of its own, where it cannot read the needs below.
  replay = kit.evalCost {
    inherit inputs;
    expr = builtins.readFile ./data/replay.nix;
  };

  # For each piece of work: the folders that it reads | what it uses | what its program loads.
  needs = mapAttrs (_: text: map words (lib.splitString "|" text)) {
    "keel:build" = "libs/keel/src | sh coreutils c++20 zstd.dev cmake ninja pkg-config | libgcc zstd";
    "keel:test" = "libs/keel/tests | sh coreutils keel reporter locale-en locale-de gtest |";
    "keel:lint" =
      "libs/keel/src libs/keel/tests config/lint | sh coreutils formatter clang-tidy zstd.dev |";
    "keel:docs" = "libs/keel/docs libs/keel/src handbook/theme | sh coreutils doxygen |";
    "geodesy:build" =
      "libs/geodesy/src | sh coreutils c++20 grpc.dev protobuf.dev keel.dev cmake ninja pkg-config | libgcc grpc protobuf keel";
    "geodesy:test" = "libs/geodesy/tests | sh coreutils geodesy reporter locale-en gtest |";
    "geodesy:lint" =
      "libs/geodesy/src libs/geodesy/tests config/lint | sh coreutils formatter clang-tidy grpc.dev protobuf.dev keel.dev |";
    "geodesy:docs" = "libs/geodesy/docs libs/geodesy/src handbook/theme | sh coreutils doxygen |";
    "geodesy:bench" = "libs/geodesy/tests | sh coreutils geodesy geoip hyperfine bench-corpus |";
    "nmea:build" =
      "libs/nmea/src | sh coreutils c++20 gdal.dev zstd.dev keel.dev cmake ninja pkg-config | libgcc gdal zstd keel";
    "nmea:test" = "libs/nmea/tests | sh coreutils nmea reporter locale-en weather-grib gtest |";
    "nmea:lint" =
      "libs/nmea/src libs/nmea/tests config/lint | sh coreutils formatter clang-tidy gdal.dev zstd.dev keel.dev |";
    "nmea:docs" = "libs/nmea/docs libs/nmea/src handbook/theme | sh coreutils latex doxygen |";
    "nmea:sanitized" =
      "libs/nmea/src | sh coreutils c++20 gdal.dev zstd.dev keel.dev cmake ninja pkg-config clang-18 compiler-rt | libgcc gdal zstd keel";
    "nmea:memcheck" = "libs/nmea/tests | sh coreutils nmea.asan symbolizer weather-grib |";
    "raster:build" =
      "libs/raster/src | sh coreutils c++20 protobuf.dev keel.dev cmake ninja pkg-config | libgcc protobuf keel";
    "raster:test" = "libs/raster/tests | sh coreutils raster reporter locale-en redis gtest |";
    "raster:lint" =
      "libs/raster/src libs/raster/tests config/lint | sh coreutils formatter clang-tidy protobuf.dev keel.dev |";
    "raster:docs" = "libs/raster/docs libs/raster/src handbook/theme | sh coreutils doxygen |";
    "raster:sanitized" =
      "libs/raster/src | sh coreutils c++20 protobuf.dev keel.dev cmake ninja pkg-config clang-18 compiler-rt | libgcc protobuf keel";
    "raster:memcheck" = "libs/raster/tests | sh coreutils raster.asan symbolizer redis |";
    "routing-core:build" =
      "libs/routing-core/src | sh coreutils c++20 icu.dev geodesy.dev keel.dev cmake ninja pkg-config | libgcc icu geodesy";
    "routing-core:test" =
      "libs/routing-core/tests | sh coreutils routing-core reporter locale-en gtest |";
    "routing-core:lint" =
      "libs/routing-core/src libs/routing-core/tests config/lint | sh coreutils formatter clang-tidy icu.dev geodesy.dev keel.dev |";
    "routing-core:docs" =
      "libs/routing-core/docs libs/routing-core/src handbook/theme | sh coreutils latex-tikz doxygen |";
    "hull:build" = "libs/hull/src | sh coreutils rustc cargo cc crates-core | libgcc";
    "hull:test" =
      "libs/hull/tests | sh coreutils hull reporter locale-en tide-tables rustc cargo cc crates-core nextest |";
    "hull:lint" =
      "libs/hull/src libs/hull/tests config/lint | sh coreutils formatter rustc cargo cc crates-core clippy |";
    "hull:docs" = "libs/hull/docs libs/hull/src handbook/theme | sh coreutils mdbook |";
    "wire:build" =
      "libs/wire/src | sh coreutils rustc cargo cc crates-core crates-web hull.dev cmake | libgcc";
    "wire:test" =
      "libs/wire/tests | sh coreutils wire reporter locale-en ffmpeg rustc cargo cc crates-core crates-web hull.dev nextest |";
    "wire:lint" =
      "libs/wire/src libs/wire/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web hull.dev clippy miri |";
    "wire:docs" =
      "libs/wire/docs libs/wire/src handbook/theme | sh coreutils graphviz mdbook mermaid-cli |";
    "wire:bench" = "libs/wire/tests | sh coreutils wire ffmpeg hyperfine bench-corpus |";
    "ledger-core:build" =
      "libs/ledger-core/src proto | sh coreutils rustc cargo cc crates-core crates-web sqlite.dev hull.dev pkg-config flatc | libgcc sqlite";
    "ledger-core:test" =
      "libs/ledger-core/tests | sh coreutils ledger-core reporter locale-en postgres-merge rustc cargo cc crates-core crates-web sqlite.dev hull.dev nextest |";
    "ledger-core:lint" =
      "libs/ledger-core/src libs/ledger-core/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web sqlite.dev hull.dev clippy |";
    "ledger-core:docs" =
      "libs/ledger-core/docs libs/ledger-core/src handbook/theme | sh coreutils mdbook |";
    "seal:build" =
      "libs/seal/src | sh coreutils rustc cargo cc crates-core crates-web hull.dev | libgcc";
    "seal:test" =
      "libs/seal/tests | sh coreutils seal reporter locale-en locale-de rustc cargo cc crates-core crates-web hull.dev nextest |";
    "seal:lint" =
      "libs/seal/src libs/seal/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web hull.dev clippy |";
    "seal:docs" = "libs/seal/docs libs/seal/src handbook/theme | sh coreutils mdbook |";
    "deck:build" = "libs/deck/src | sh coreutils go go-modules-core | tzdata";
    "deck:test" =
      "libs/deck/tests | sh coreutils deck reporter locale-en locale-de go go-modules-core gotestsum |";
    "deck:lint" =
      "libs/deck/src libs/deck/tests config/lint | sh coreutils formatter go go-modules-core golangci-lint |";
    "deck:docs" = "libs/deck/docs libs/deck/src handbook/theme | sh coreutils imagemagick hugo |";
    "tenancy:build" =
      "libs/tenancy/src proto | sh coreutils go go-modules-core go-modules-kube deck.dev protoc | tzdata";
    "tenancy:test" =
      "libs/tenancy/tests | sh coreutils tenancy reporter locale-en go go-modules-core go-modules-kube deck.dev gotestsum |";
    "tenancy:lint" =
      "libs/tenancy/src libs/tenancy/tests config/lint | sh coreutils formatter go go-modules-core go-modules-kube deck.dev golangci-lint |";
    "tenancy:docs" = "libs/tenancy/docs libs/tenancy/src handbook/theme | sh coreutils graphviz hugo |";
    "queues:build" =
      "libs/queues/src proto | sh coreutils go cc go-modules-core go-modules-kube rdkafka.dev deck.dev pkg-config buf | tzdata rdkafka";
    "queues:test" =
      "libs/queues/tests | sh coreutils queues reporter locale-en go cc go-modules-core go-modules-kube rdkafka.dev deck.dev gotestsum |";
    "queues:lint" =
      "libs/queues/src libs/queues/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-kube rdkafka.dev deck.dev golangci-lint |";
    "queues:docs" = "libs/queues/docs libs/queues/src handbook/theme | sh coreutils graphviz hugo |";
    "queues:integration" =
      "libs/queues/tests fixtures | sh coreutils queues postgres process-compose reporter |";
    "bosun:build" = "libs/bosun/src | sh coreutils javac maven-core gradle | java-21";
    "bosun:test" = "libs/bosun/tests | sh coreutils bosun reporter locale-en tzdata junit maven-core |";
    "bosun:lint" =
      "libs/bosun/src libs/bosun/tests config/lint | sh coreutils formatter spotbugs bosun |";
    "bosun:docs" = "libs/bosun/docs libs/bosun/src handbook/theme | sh coreutils asciidoctor |";
    "edifact:build" =
      "libs/edifact/src proto | sh coreutils javac maven-core maven-flink rocksdb.dev bosun.dev gradle thrift | java-21 rocksdb bosun";
    "edifact:test" =
      "libs/edifact/tests | sh coreutils edifact reporter locale-en tide-tables junit maven-core maven-flink |";
    "edifact:lint" =
      "libs/edifact/src libs/edifact/tests config/lint | sh coreutils formatter spotbugs edifact |";
    "edifact:docs" =
      "libs/edifact/docs libs/edifact/src handbook/theme | sh coreutils pandoc asciidoctor |";
    "rigging:build" = "libs/rigging/src | sh coreutils node npm-core pnpm | node";
    "rigging:test" =
      "libs/rigging/tests | sh coreutils rigging reporter locale-en charts vitest npm-core browser-chromium |";
    "rigging:lint" =
      "libs/rigging/src libs/rigging/tests config/lint | sh coreutils formatter node eslint npm-core |";
    "rigging:docs" =
      "libs/rigging/docs libs/rigging/src handbook/theme | sh coreutils node storybook npm-core |";
    "api-client:build" = "libs/api-client/src | sh coreutils node npm-core pnpm | node";
    "api-client:test" =
      "libs/api-client/tests | sh coreutils api-client reporter locale-en vitest npm-core |";
    "api-client:lint" =
      "libs/api-client/src libs/api-client/tests config/lint | sh coreutils formatter node eslint npm-core |";
    "api-client:docs" =
      "libs/api-client/docs libs/api-client/src handbook/theme | sh coreutils latex node storybook npm-core |";
    "sextant:build" = "libs/sextant/src | sh coreutils python wheels-core poetry | python wheels-core";
    "sextant:test" = "libs/sextant/tests | sh coreutils sextant reporter locale-en ais-replay pytest |";
    "sextant:lint" =
      "libs/sextant/src libs/sextant/tests config/lint | sh coreutils formatter python ruff mypy wheels-core |";
    "sextant:docs" =
      "libs/sextant/docs libs/sextant/src handbook/theme | sh coreutils plantuml sphinx sextant |";
    "features:build" =
      "libs/features/src | sh coreutils python cc wheels-core wheels-numeric netcdf.dev sextant.dev poetry swig | python wheels-core wheels-numeric netcdf sextant";
    "features:test" =
      "libs/features/tests | sh coreutils features reporter locale-en postgres pytest |";
    "features:lint" =
      "libs/features/src libs/features/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-numeric |";
    "features:docs" =
      "libs/features/docs libs/features/src handbook/theme | sh coreutils sphinx features |";
    "hydro:build" =
      "libs/hydro/src | sh coreutils c++20 opencv.dev rocksdb.dev geodesy.dev keel.dev cmake ninja pkg-config | libgcc opencv rocksdb geodesy";
    "hydro:test" = "libs/hydro/tests | sh coreutils hydro reporter locale-en gtest |";
    "hydro:lint" =
      "libs/hydro/src libs/hydro/tests config/lint | sh coreutils formatter clang-tidy opencv.dev rocksdb.dev geodesy.dev keel.dev |";
    "hydro:docs" = "libs/hydro/docs libs/hydro/src handbook/theme | sh coreutils doxygen |";
    "cargo-model:build" =
      "libs/cargo-model/src | sh coreutils rustc cargo cc crates-core crates-crypto openssl.dev hull.dev pkg-config wasm-pack | libgcc openssl";
    "cargo-model:test" =
      "libs/cargo-model/tests | sh coreutils cargo-model reporter locale-en rustc cargo cc crates-core crates-crypto openssl.dev hull.dev nextest |";
    "cargo-model:lint" =
      "libs/cargo-model/src libs/cargo-model/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-crypto openssl.dev hull.dev clippy |";
    "cargo-model:docs" =
      "libs/cargo-model/docs libs/cargo-model/src handbook/theme | sh coreutils latex-tikz mdbook |";
    "blobs:build" =
      "libs/blobs/src | sh coreutils go cc go-modules-core go-modules-db vips.dev deck.dev pkg-config | tzdata vips";
    "blobs:test" =
      "libs/blobs/tests | sh coreutils blobs reporter locale-en postgres go cc go-modules-core go-modules-db vips.dev deck.dev gotestsum |";
    "blobs:lint" =
      "libs/blobs/src libs/blobs/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-db vips.dev deck.dev golangci-lint |";
    "blobs:docs" = "libs/blobs/docs libs/blobs/src handbook/theme | sh coreutils hugo |";
    "tariffs:build" =
      "libs/tariffs/src | sh coreutils javac maven-core maven-flink rocksdb.dev bosun.dev gradle | java-21 rocksdb bosun";
    "tariffs:test" =
      "libs/tariffs/tests | sh coreutils tariffs reporter locale-en junit maven-core maven-flink |";
    "tariffs:lint" =
      "libs/tariffs/src libs/tariffs/tests config/lint | sh coreutils formatter spotbugs tariffs |";
    "tariffs:docs" = "libs/tariffs/docs libs/tariffs/src handbook/theme | sh coreutils asciidoctor |";
    "map-kit:build" =
      "libs/map-kit/src | sh coreutils node npm-core npm-maps vips.dev rigging.dev pnpm | node vips";
    "map-kit:test" =
      "libs/map-kit/tests | sh coreutils map-kit reporter locale-en charts-world vitest npm-core npm-maps |";
    "map-kit:lint" =
      "libs/map-kit/src libs/map-kit/tests config/lint | sh coreutils formatter node eslint npm-core npm-maps |";
    "map-kit:docs" =
      "libs/map-kit/docs libs/map-kit/src handbook/theme | sh coreutils fonts-cjk node storybook npm-core npm-maps |";
    "notebooks:build" =
      "libs/notebooks/src | sh coreutils python wheels-core wheels-numeric sextant.dev poetry | python wheels-core wheels-numeric sextant";
    "notebooks:test" = "libs/notebooks/tests | sh coreutils notebooks reporter locale-en pytest |";
    "notebooks:lint" =
      "libs/notebooks/src libs/notebooks/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-numeric |";
    "notebooks:docs" =
      "libs/notebooks/docs libs/notebooks/src handbook/theme | sh coreutils imagemagick sphinx notebooks |";
    "ais-ingest:build" =
      "services/ais-ingest/src | sh coreutils c++20 eigen.dev geodesy.dev keel.dev nmea.dev cmake ninja pkg-config | libgcc eigen nmea geodesy";
    "ais-ingest:test" =
      "services/ais-ingest/tests | sh coreutils ais-ingest reporter locale-en gtest |";
    "ais-ingest:lint" =
      "services/ais-ingest/src services/ais-ingest/tests config/lint | sh coreutils formatter clang-tidy eigen.dev geodesy.dev keel.dev nmea.dev |";
    "ais-ingest:sanitized" =
      "services/ais-ingest/src | sh coreutils c++20 eigen.dev geodesy.dev keel.dev nmea.dev cmake ninja pkg-config clang-18 compiler-rt | libgcc eigen nmea geodesy";
    "ais-ingest:memcheck" = "services/ais-ingest/tests | sh coreutils ais-ingest.asan symbolizer |";
    "ais-ingest:image" = "deploy/images | sh coreutils ais-ingest skopeo base-image syft |";
    "ais-ingest:audit" =
      "services/ais-ingest/src config/licences | sh coreutils advisory-db grype scancode |";
    "ais-ingest:integration" =
      "services/ais-ingest/tests | sh coreutils ais-ingest postgres process-compose reporter |";
    "ais-ingest:vm" =
      "services/ais-ingest/tests fixtures | sh coreutils ais-ingest manifests postgres-merge qemu-kvm kernel nixos-base test-driver |";
    "chart-server:build" =
      "services/chart-server/src | sh coreutils c++20 grpc.dev geodesy.dev keel.dev raster.dev cmake ninja pkg-config swig | libgcc grpc fonts-latin raster geodesy";
    "chart-server:test" =
      "services/chart-server/tests | sh coreutils chart-server reporter locale-en gtest |";
    "chart-server:lint" =
      "services/chart-server/src services/chart-server/tests config/lint | sh coreutils formatter clang-tidy grpc.dev geodesy.dev keel.dev raster.dev |";
    "chart-server:image" = "deploy/images | sh coreutils chart-server skopeo base-image syft |";
    "chart-server:audit" =
      "services/chart-server/src config/licences | sh coreutils advisory-db grype scancode |";
    "chart-server:integration" =
      "services/chart-server/tests | sh coreutils chart-server postgis broker process-compose reporter |";
    "router:build" =
      "services/router/src | sh coreutils c++20 opencv.dev protobuf.dev geodesy.dev keel.dev routing-core.dev cmake ninja pkg-config bison | libgcc opencv protobuf tide-tables routing-core";
    "router:test" = "services/router/tests | sh coreutils router reporter locale-en gtest |";
    "router:lint" =
      "services/router/src services/router/tests config/lint | sh coreutils formatter clang-tidy opencv.dev protobuf.dev geodesy.dev keel.dev routing-core.dev |";
    "router:docs" =
      "services/router/docs services/router/src handbook/theme | sh coreutils pandoc doxygen |";
    "router:sanitized" =
      "services/router/src | sh coreutils c++20 opencv.dev protobuf.dev geodesy.dev keel.dev routing-core.dev cmake ninja pkg-config bison clang-18 compiler-rt | libgcc opencv protobuf tide-tables routing-core";
    "router:memcheck" = "services/router/tests | sh coreutils router.asan symbolizer |";
    "router:image" = "deploy/images | sh coreutils router skopeo base-image syft |";
    "router:audit" = "services/router/src config/licences | sh coreutils advisory-db grype scancode |";
    "router:integration" =
      "services/router/tests fixtures | sh coreutils router tracking-api nginx postgis process-compose reporter |";
    "router:bench" = "services/router/tests | sh coreutils router charts hyperfine bench-corpus |";
    "radar-fusion:build" =
      "services/radar-fusion/src proto | sh coreutils c++20 netcdf.dev icu.dev cuda.dev keel.dev nmea.dev raster.dev cmake ninja pkg-config thrift | libgcc netcdf icu cuda nmea raster";
    "radar-fusion:test" =
      "services/radar-fusion/tests | sh coreutils radar-fusion reporter locale-en charts gtest |";
    "radar-fusion:lint" =
      "services/radar-fusion/src services/radar-fusion/tests config/lint | sh coreutils formatter clang-tidy netcdf.dev icu.dev cuda.dev keel.dev nmea.dev raster.dev |";
    "radar-fusion:image" = "deploy/images | sh coreutils radar-fusion skopeo base-image syft |";
    "radar-fusion:audit" =
      "services/radar-fusion/src config/licences | sh coreutils advisory-db grype scancode |";
    "radar-fusion:integration" =
      "services/radar-fusion/tests | sh coreutils radar-fusion pilots opensearch process-compose reporter |";
    "stowage:build" =
      "services/stowage/src | sh coreutils c++20 boost.dev keel.dev cmake ninja pkg-config | libgcc boost keel";
    "stowage:test" = "services/stowage/tests | sh coreutils stowage reporter locale-en gtest |";
    "stowage:lint" =
      "services/stowage/src services/stowage/tests config/lint | sh coreutils formatter clang-tidy boost.dev keel.dev |";
    "stowage:image" = "deploy/images | sh coreutils stowage skopeo base-image syft |";
    "stowage:audit" =
      "services/stowage/src config/licences | sh coreutils advisory-db grype scancode |";
    "stowage:integration" =
      "services/stowage/tests fixtures | sh coreutils stowage ais-ingest sqs process-compose reporter |";
    "stowage:bench" = "services/stowage/tests | sh coreutils stowage ffmpeg hyperfine bench-corpus |";
    "gateway:build" =
      "services/gateway/src | sh coreutils rustc cargo cc crates-core crates-crypto crates-web hull.dev seal.dev wire.dev cmake | libgcc geoip";
    "gateway:test" =
      "services/gateway/tests | sh coreutils gateway reporter locale-en charts-world rustc cargo cc crates-core crates-crypto crates-web hull.dev seal.dev wire.dev nextest |";
    "gateway:lint" =
      "services/gateway/src services/gateway/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-crypto crates-web hull.dev seal.dev wire.dev clippy |";
    "gateway:image" = "deploy/images release | sh coreutils gateway skopeo base-image syft |";
    "gateway:audit" =
      "services/gateway/src config/licences | sh coreutils advisory-db grype crates-core crates-crypto crates-web |";
    "gateway:integration" =
      "services/gateway/tests | sh coreutils gateway s3 process-compose reporter |";
    "gateway:vm" =
      "services/gateway/tests | sh coreutils gateway stowage clickhouse qemu-kvm kernel nixos-base test-driver |";
    "ledger:build" =
      "services/ledger/src | sh coreutils rustc cargo cc crates-core crates-web crates-crypto proj.dev hull.dev ledger-core.dev wire.dev pkg-config libclang | libgcc proj";
    "ledger:test" =
      "services/ledger/tests | sh coreutils ledger reporter locale-en rustc cargo cc crates-core crates-web crates-crypto proj.dev hull.dev ledger-core.dev wire.dev nextest |";
    "ledger:lint" =
      "services/ledger/src services/ledger/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web crates-crypto proj.dev hull.dev ledger-core.dev wire.dev clippy |";
    "ledger:image" = "deploy/images | sh coreutils ledger skopeo base-image syft |";
    "ledger:audit" =
      "services/ledger/src config/licences | sh coreutils advisory-db grype crates-core crates-web crates-crypto |";
    "ledger:integration" =
      "services/ledger/tests | sh coreutils ledger notifier postgis process-compose reporter |";
    "ledger:vm" =
      "services/ledger/tests | sh coreutils ledger geofence s3 qemu-kvm kernel nixos-base test-driver |";
    "track-store:build" =
      "services/track-store/src | sh coreutils rustc cargo cc crates-core crates-data crates-web openssl.dev hull.dev wire.dev pkg-config | libgcc openssl";
    "track-store:test" =
      "services/track-store/tests | sh coreutils track-store reporter locale-en charts-world rustc cargo cc crates-core crates-data crates-web openssl.dev hull.dev wire.dev nextest |";
    "track-store:lint" =
      "services/track-store/src services/track-store/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-data crates-web openssl.dev hull.dev wire.dev clippy |";
    "track-store:docs" =
      "services/track-store/docs services/track-store/src handbook/theme | sh coreutils latex-tikz mdbook |";
    "track-store:image" = "deploy/images | sh coreutils track-store skopeo base-image syft |";
    "track-store:audit" =
      "services/track-store/src config/licences | sh coreutils advisory-db grype crates-core crates-data crates-web |";
    "track-store:integration" =
      "services/track-store/tests | sh coreutils track-store postgres process-compose reporter |";
    "track-store:vm" =
      "services/track-store/tests | sh coreutils track-store search s3 qemu-kvm kernel-xfs nixos-base test-driver |";
    "track-store:bench" =
      "services/track-store/tests fixtures | sh coreutils track-store charts-world hyperfine bench-corpus |";
    "manifests:build" =
      "services/manifests/src proto | sh coreutils rustc cargo cc crates-core crates-data proj.dev hull.dev seal.dev pkg-config protoc libclang | libgcc proj fonts-cjk";
    "manifests:test" =
      "services/manifests/tests | sh coreutils manifests reporter locale-en rustc cargo cc crates-core crates-data proj.dev hull.dev seal.dev nextest |";
    "manifests:lint" =
      "services/manifests/src services/manifests/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-data proj.dev hull.dev seal.dev clippy |";
    "manifests:image" = "deploy/images | sh coreutils manifests skopeo base-image syft |";
    "manifests:audit" =
      "services/manifests/src config/licences | sh coreutils advisory-db grype crates-core crates-data |";
    "manifests:integration" =
      "services/manifests/tests | sh coreutils manifests scanner postgres s3 process-compose reporter |";
    "rates:build" =
      "services/rates/src | sh coreutils rustc cargo cc crates-core crates-data hull.dev ledger-core.dev | libgcc";
    "rates:test" =
      "services/rates/tests | sh coreutils rates reporter locale-en tzdata rustc cargo cc crates-core crates-data hull.dev ledger-core.dev nextest |";
    "rates:lint" =
      "services/rates/src services/rates/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-data hull.dev ledger-core.dev clippy |";
    "rates:docs" =
      "services/rates/docs services/rates/src handbook/theme | sh coreutils graphviz mdbook |";
    "rates:image" = "deploy/images | sh coreutils rates skopeo base-image syft |";
    "rates:audit" =
      "services/rates/src config/licences | sh coreutils advisory-db grype crates-core crates-data |";
    "rates:integration" =
      "services/rates/tests | sh coreutils rates postgres-merge postgis process-compose reporter |";
    "rates:bench" = "services/rates/tests | sh coreutils rates tzdata hyperfine bench-corpus |";
    "geofence:build" =
      "services/geofence/src | sh coreutils rustc cargo cc crates-core crates-data arrow.dev hull.dev wire.dev pkg-config rust-wasm | libgcc arrow";
    "geofence:test" =
      "services/geofence/tests | sh coreutils geofence reporter locale-en rustc cargo cc crates-core crates-data arrow.dev hull.dev wire.dev nextest |";
    "geofence:lint" =
      "services/geofence/src services/geofence/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-data arrow.dev hull.dev wire.dev clippy |";
    "geofence:image" = "deploy/images | sh coreutils geofence skopeo base-image syft |";
    "geofence:audit" =
      "services/geofence/src config/licences | sh coreutils advisory-db grype crates-core crates-data |";
    "geofence:integration" =
      "services/geofence/tests | sh coreutils geofence clickhouse process-compose reporter |";
    "berths:build" =
      "services/berths/src proto | sh coreutils go cc go-modules-core go-modules-db vips.dev deck.dev tenancy.dev pkg-config protoc | tzdata vips";
    "berths:test" =
      "services/berths/tests | sh coreutils berths reporter locale-en go cc go-modules-core go-modules-db vips.dev deck.dev tenancy.dev gotestsum |";
    "berths:lint" =
      "services/berths/src services/berths/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-db vips.dev deck.dev tenancy.dev golangci-lint |";
    "berths:image" = "deploy/images | sh coreutils berths skopeo base-image syft |";
    "berths:audit" =
      "services/berths/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-db |";
    "berths:integration" =
      "services/berths/tests | sh coreutils berths keycloak nginx process-compose reporter |";
    "accounts:build" =
      "services/accounts/src | sh coreutils go go-modules-core go-modules-cloud deck.dev tenancy.dev | tzdata";
    "accounts:test" =
      "services/accounts/tests | sh coreutils accounts reporter locale-en locale-de go go-modules-core go-modules-cloud deck.dev tenancy.dev gotestsum |";
    "accounts:lint" =
      "services/accounts/src services/accounts/tests config/lint | sh coreutils formatter go go-modules-core go-modules-cloud deck.dev tenancy.dev golangci-lint |";
    "accounts:image" = "deploy/images | sh coreutils accounts skopeo base-image syft |";
    "accounts:audit" =
      "services/accounts/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-cloud |";
    "accounts:integration" =
      "services/accounts/tests | sh coreutils accounts ledger sqs process-compose reporter |";
    "accounts:vm" =
      "services/accounts/tests | sh coreutils accounts port-calls postgres-merge qemu-kvm kernel nixos-base test-driver |";
    "notifier:build" =
      "services/notifier/src proto | sh coreutils go go-modules-core go-modules-kube go-modules-cloud deck.dev queues.dev openapi-generator | tzdata locale-de";
    "notifier:test" =
      "services/notifier/tests | sh coreutils notifier reporter locale-en go go-modules-core go-modules-kube go-modules-cloud deck.dev queues.dev gotestsum |";
    "notifier:lint" =
      "services/notifier/src services/notifier/tests config/lint | sh coreutils formatter go go-modules-core go-modules-kube go-modules-cloud deck.dev queues.dev golangci-lint |";
    "notifier:docs" =
      "services/notifier/docs services/notifier/src handbook/theme | sh coreutils fonts-cjk hugo |";
    "notifier:image" = "deploy/images | sh coreutils notifier skopeo base-image syft |";
    "notifier:audit" =
      "services/notifier/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-kube go-modules-cloud |";
    "notifier:integration" =
      "services/notifier/tests fixtures | sh coreutils notifier sonar redis process-compose reporter |";
    "webhooks:build" =
      "services/webhooks/src | sh coreutils go go-modules-core go-modules-cloud go-modules-kube deck.dev queues.dev tenancy.dev | tzdata";
    "webhooks:test" =
      "services/webhooks/tests | sh coreutils webhooks reporter locale-en ffmpeg go go-modules-core go-modules-cloud go-modules-kube deck.dev queues.dev tenancy.dev gotestsum |";
    "webhooks:lint" =
      "services/webhooks/src services/webhooks/tests config/lint | sh coreutils formatter go go-modules-core go-modules-cloud go-modules-kube deck.dev queues.dev tenancy.dev golangci-lint |";
    "webhooks:image" = "deploy/images | sh coreutils webhooks skopeo base-image syft |";
    "webhooks:audit" =
      "services/webhooks/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-cloud go-modules-kube |";
    "webhooks:integration" =
      "services/webhooks/tests | sh coreutils webhooks s3 postgres process-compose reporter |";
    "yard:build" =
      "services/yard/src | sh coreutils go cc go-modules-core go-modules-cloud go-modules-kube sqlite.dev deck.dev tenancy.dev pkg-config | tzdata sqlite";
    "yard:test" =
      "services/yard/tests | sh coreutils yard reporter locale-en go cc go-modules-core go-modules-cloud go-modules-kube sqlite.dev deck.dev tenancy.dev gotestsum |";
    "yard:lint" =
      "services/yard/src services/yard/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-cloud go-modules-kube sqlite.dev deck.dev tenancy.dev golangci-lint |";
    "yard:image" = "deploy/images | sh coreutils yard skopeo base-image syft |";
    "yard:audit" =
      "services/yard/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-cloud go-modules-kube |";
    "yard:integration" =
      "services/yard/tests fixtures | sh coreutils yard duties keycloak process-compose reporter |";
    "yard:vm" =
      "services/yard/tests | sh coreutils yard webhooks redis qemu-kvm kernel nixos-base test-driver |";
    "reefers:build" =
      "services/reefers/src | sh coreutils go cc go-modules-core go-modules-cloud go-modules-kube vips.dev deck.dev queues.dev pkg-config | tzdata vips";
    "reefers:test" =
      "services/reefers/tests | sh coreutils reefers reporter locale-en go cc go-modules-core go-modules-cloud go-modules-kube vips.dev deck.dev queues.dev gotestsum |";
    "reefers:lint" =
      "services/reefers/src services/reefers/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-cloud go-modules-kube vips.dev deck.dev queues.dev golangci-lint |";
    "reefers:image" = "deploy/images | sh coreutils reefers skopeo base-image syft |";
    "reefers:audit" =
      "services/reefers/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-cloud go-modules-kube |";
    "reefers:integration" =
      "services/reefers/tests | sh coreutils reefers mailpit nginx process-compose reporter |";
    "reefers:vm" =
      "services/reefers/tests | sh coreutils reefers berths sqs qemu-kvm kernel nixos-base test-driver |";
    "operator:build" =
      "services/operator/src proto | sh coreutils go cc go-modules-core go-modules-db rdkafka.dev deck.dev pkg-config buf | tzdata rdkafka";
    "operator:test" =
      "services/operator/tests | sh coreutils operator reporter locale-en tzdata go cc go-modules-core go-modules-db rdkafka.dev deck.dev gotestsum |";
    "operator:lint" =
      "services/operator/src services/operator/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-db rdkafka.dev deck.dev golangci-lint |";
    "operator:image" = "deploy/images release | sh coreutils operator skopeo base-image syft |";
    "operator:audit" =
      "services/operator/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-db |";
    "operator:integration" =
      "services/operator/tests fixtures | sh coreutils operator gate postgres-merge process-compose reporter |";
    "operator:vm" =
      "services/operator/tests | sh coreutils operator attachments clickhouse qemu-kvm kernel nixos-base test-driver |";
    "customs:build" =
      "services/customs/src | sh coreutils javac maven-core maven-flink rocksdb.dev bosun.dev edifact.dev gradle | java-21 rocksdb edifact";
    "customs:test" =
      "services/customs/tests | sh coreutils customs reporter locale-en junit maven-core maven-flink |";
    "customs:lint" =
      "services/customs/src services/customs/tests config/lint | sh coreutils formatter spotbugs customs |";
    "customs:image" = "deploy/images | sh coreutils customs skopeo base-image syft |";
    "customs:audit" =
      "services/customs/src config/licences | sh coreutils advisory-db grype maven-core maven-flink |";
    "customs:integration" =
      "services/customs/tests fixtures | sh coreutils customs bunkers opensearch postgis process-compose reporter |";
    "customs:vm" =
      "services/customs/tests | sh coreutils customs ice mailpit qemu-kvm kernel nixos-base test-driver |";
    "invoicing:build" =
      "services/invoicing/src proto | sh coreutils javac maven-core maven-office bosun.dev gradle protoc | java-21 libreoffice awt bosun";
    "invoicing:test" =
      "services/invoicing/tests | sh coreutils invoicing reporter locale-en postgis junit maven-core maven-office |";
    "invoicing:lint" =
      "services/invoicing/src services/invoicing/tests config/lint | sh coreutils formatter spotbugs invoicing |";
    "invoicing:image" = "deploy/images | sh coreutils invoicing skopeo base-image syft |";
    "invoicing:audit" =
      "services/invoicing/src config/licences | sh coreutils advisory-db grype maven-core maven-office |";
    "invoicing:integration" =
      "services/invoicing/tests | sh coreutils invoicing track-store redis postgres process-compose reporter |";
    "port-calls:build" =
      "services/port-calls/src proto | sh coreutils javac maven-core maven-office bosun.dev edifact.dev gradle thrift | java-21 edifact";
    "port-calls:test" =
      "services/port-calls/tests | sh coreutils port-calls reporter locale-en tide-tables junit maven-core maven-office |";
    "port-calls:lint" =
      "services/port-calls/src services/port-calls/tests config/lint | sh coreutils formatter spotbugs port-calls |";
    "port-calls:docs" =
      "services/port-calls/docs services/port-calls/src handbook/theme | sh coreutils imagemagick asciidoctor |";
    "port-calls:image" = "deploy/images | sh coreutils port-calls skopeo base-image syft |";
    "port-calls:audit" =
      "services/port-calls/src config/licences | sh coreutils advisory-db grype maven-core maven-office |";
    "port-calls:integration" =
      "services/port-calls/tests | sh coreutils port-calls scanner postgres broker process-compose reporter |";
    "emissions:build" =
      "services/emissions/src | sh coreutils javac maven-core maven-flink maven-office rocksdb.dev bosun.dev gradle kotlin | java-21 rocksdb bosun";
    "emissions:test" =
      "services/emissions/tests | sh coreutils emissions reporter locale-en junit maven-core maven-flink maven-office |";
    "emissions:lint" =
      "services/emissions/src services/emissions/tests config/lint | sh coreutils formatter spotbugs emissions |";
    "emissions:docs" =
      "services/emissions/docs services/emissions/src handbook/theme | sh coreutils latex asciidoctor |";
    "emissions:image" = "deploy/images | sh coreutils emissions skopeo base-image syft |";
    "emissions:audit" =
      "services/emissions/src config/licences | sh coreutils advisory-db grype maven-core maven-flink maven-office |";
    "emissions:integration" =
      "services/emissions/tests fixtures | sh coreutils emissions port-calls postgres process-compose reporter |";
    "eta:build" =
      "services/eta/src | sh coreutils python cc wheels-core wheels-numeric wheels-plots netcdf.dev features.dev sextant.dev poetry cmake | python wheels-core wheels-numeric wheels-plots netcdf models-eta wheels-torch features";
    "eta:test" = "services/eta/tests | sh coreutils eta reporter locale-en pytest |";
    "eta:lint" =
      "services/eta/src services/eta/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-numeric wheels-plots |";
    "eta:image" = "deploy/images | sh coreutils eta skopeo base-image syft |";
    "eta:audit" =
      "services/eta/src config/licences | sh coreutils advisory-db grype wheels-core wheels-numeric wheels-plots |";
    "eta:integration" =
      "services/eta/tests | sh coreutils eta postgres-merge process-compose reporter |";
    "eta:bench" = "services/eta/tests | sh coreutils eta ffmpeg hyperfine bench-corpus |";
    "weather:build" =
      "services/weather/src | sh coreutils python wheels-core wheels-plots sextant.dev poetry gfortran | python wheels-core wheels-plots sextant";
    "weather:test" =
      "services/weather/tests | sh coreutils weather reporter locale-en weather-grib pytest |";
    "weather:lint" =
      "services/weather/src services/weather/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-plots |";
    "weather:docs" =
      "services/weather/docs services/weather/src handbook/theme | sh coreutils sphinx weather |";
    "weather:image" = "deploy/images | sh coreutils weather skopeo base-image syft |";
    "weather:audit" =
      "services/weather/src config/licences | sh coreutils advisory-db grype wheels-core wheels-plots |";
    "weather:integration" =
      "services/weather/tests | sh coreutils weather manifests nginx process-compose reporter |";
    "damage:build" =
      "services/damage/src | sh coreutils python cc wheels-core wheels-numeric onnx.dev features.dev sextant.dev poetry swig | python wheels-core wheels-numeric onnx wheels-torch features";
    "damage:test" = "services/damage/tests | sh coreutils damage reporter locale-en locale-de pytest |";
    "damage:lint" =
      "services/damage/src services/damage/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-numeric |";
    "damage:image" = "deploy/images | sh coreutils damage skopeo base-image syft |";
    "damage:audit" =
      "services/damage/src config/licences | sh coreutils advisory-db grype wheels-core wheels-numeric |";
    "damage:integration" = "services/damage/tests | sh coreutils damage sqs process-compose reporter |";
    "scanner:build" =
      "services/scanner/src | sh coreutils python cc wheels-core wheels-plots wheels-numeric gdal.dev sextant.dev poetry | python wheels-core wheels-plots wheels-numeric gdal ocr sextant";
    "scanner:test" = "services/scanner/tests | sh coreutils scanner reporter locale-en pytest |";
    "scanner:lint" =
      "services/scanner/src services/scanner/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-plots wheels-numeric |";
    "scanner:image" = "deploy/images | sh coreutils scanner skopeo base-image syft |";
    "scanner:audit" =
      "services/scanner/src config/licences | sh coreutils advisory-db grype wheels-core wheels-plots wheels-numeric |";
    "scanner:integration" =
      "services/scanner/tests | sh coreutils scanner yard postgis process-compose reporter |";
    "demand:build" =
      "services/demand/src | sh coreutils python cc wheels-core wheels-plots wheels-numeric libpq.dev features.dev sextant.dev poetry | python wheels-core wheels-plots wheels-numeric libpq features";
    "demand:test" = "services/demand/tests | sh coreutils demand reporter locale-en redis pytest |";
    "demand:lint" =
      "services/demand/src services/demand/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-plots wheels-numeric |";
    "demand:docs" =
      "services/demand/docs services/demand/src handbook/theme | sh coreutils imagemagick sphinx demand |";
    "demand:image" = "deploy/images | sh coreutils demand skopeo base-image syft |";
    "demand:audit" =
      "services/demand/src config/licences | sh coreutils advisory-db grype wheels-core wheels-plots wheels-numeric |";
    "demand:integration" =
      "services/demand/tests | sh coreutils demand emissions redis process-compose reporter |";
    "tracking-api:build" =
      "services/tracking-api/src | sh coreutils node npm-core npm-maps vips.dev api-client.dev pnpm imagemagick cc python | node vips";
    "tracking-api:test" =
      "services/tracking-api/tests | sh coreutils tracking-api reporter locale-en postgres vitest npm-core npm-maps |";
    "tracking-api:lint" =
      "services/tracking-api/src services/tracking-api/tests config/lint | sh coreutils formatter node eslint npm-core npm-maps |";
    "tracking-api:image" = "deploy/images | sh coreutils tracking-api skopeo base-image syft |";
    "tracking-api:audit" =
      "services/tracking-api/src config/licences | sh coreutils advisory-db grype npm-core npm-maps |";
    "tracking-api:integration" =
      "services/tracking-api/tests | sh coreutils tracking-api clickhouse process-compose reporter |";
    "tides:build" =
      "services/tides/src | sh coreutils c++20 netcdf.dev rocksdb.dev geodesy.dev hydro.dev keel.dev cmake ninja pkg-config cuda-nvcc | libgcc netcdf rocksdb hydro";
    "tides:test" = "services/tides/tests | sh coreutils tides reporter locale-en gtest |";
    "tides:lint" =
      "services/tides/src services/tides/tests config/lint | sh coreutils formatter clang-tidy netcdf.dev rocksdb.dev geodesy.dev hydro.dev keel.dev |";
    "tides:image" = "deploy/images | sh coreutils tides skopeo base-image syft |";
    "tides:audit" = "services/tides/src config/licences | sh coreutils advisory-db grype scancode |";
    "tides:integration" =
      "services/tides/tests | sh coreutils tides demurrage nginx process-compose reporter |";
    "collision:build" =
      "services/collision/src | sh coreutils c++20 eigen.dev icu.dev geodesy.dev keel.dev nmea.dev cmake ninja pkg-config cuda-nvcc | libgcc eigen icu nmea geodesy";
    "collision:test" =
      "services/collision/tests | sh coreutils collision reporter locale-en charts gtest |";
    "collision:lint" =
      "services/collision/src services/collision/tests config/lint | sh coreutils formatter clang-tidy eigen.dev icu.dev geodesy.dev keel.dev nmea.dev |";
    "collision:image" = "deploy/images | sh coreutils collision skopeo base-image syft |";
    "collision:audit" =
      "services/collision/src config/licences | sh coreutils advisory-db grype scancode |";
    "collision:integration" =
      "services/collision/tests | sh coreutils collision ais-ingest sqs postgis process-compose reporter |";
    "ballast:build" =
      "services/ballast/src | sh coreutils c++20 proj.dev geodesy.dev hydro.dev keel.dev cmake ninja pkg-config | libgcc proj hydro";
    "ballast:test" = "services/ballast/tests | sh coreutils ballast reporter locale-en gtest |";
    "ballast:lint" =
      "services/ballast/src services/ballast/tests config/lint | sh coreutils formatter clang-tidy proj.dev geodesy.dev hydro.dev keel.dev |";
    "ballast:docs" =
      "services/ballast/docs services/ballast/src handbook/theme | sh coreutils doxygen |";
    "ballast:image" = "deploy/images | sh coreutils ballast skopeo base-image syft |";
    "ballast:audit" =
      "services/ballast/src config/licences | sh coreutils advisory-db grype scancode |";
    "ballast:integration" =
      "services/ballast/tests | sh coreutils ballast exports mailpit postgres process-compose reporter |";
    "sonar:build" =
      "services/sonar/src | sh coreutils c++20 gdal.dev protobuf.dev keel.dev raster.dev cmake ninja pkg-config swig | libgcc gdal protobuf raster";
    "sonar:test" = "services/sonar/tests | sh coreutils sonar reporter locale-en gtest |";
    "sonar:lint" =
      "services/sonar/src services/sonar/tests config/lint | sh coreutils formatter clang-tidy gdal.dev protobuf.dev keel.dev raster.dev |";
    "sonar:image" = "deploy/images | sh coreutils sonar skopeo base-image syft |";
    "sonar:audit" = "services/sonar/src config/licences | sh coreutils advisory-db grype scancode |";
    "sonar:integration" =
      "services/sonar/tests fixtures | sh coreutils sonar opensearch nginx process-compose reporter |";
    "bookings:build" =
      "services/bookings/src | sh coreutils rustc cargo cc crates-core crates-web crates-crypto rdkafka.dev cargo-model.dev hull.dev wire.dev pkg-config wasm-pack | libgcc rdkafka";
    "bookings:test" =
      "services/bookings/tests | sh coreutils bookings reporter locale-en charts rustc cargo cc crates-core crates-web crates-crypto rdkafka.dev cargo-model.dev hull.dev wire.dev nextest |";
    "bookings:lint" =
      "services/bookings/src services/bookings/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web crates-crypto rdkafka.dev cargo-model.dev hull.dev wire.dev clippy |";
    "bookings:image" = "deploy/images | sh coreutils bookings skopeo base-image syft |";
    "bookings:audit" =
      "services/bookings/src config/licences | sh coreutils advisory-db grype crates-core crates-web crates-crypto |";
    "bookings:integration" =
      "services/bookings/tests fixtures | sh coreutils bookings sqs process-compose reporter |";
    "demurrage:build" =
      "services/demurrage/src | sh coreutils rustc cargo cc crates-core crates-crypto crates-web cargo-model.dev hull.dev ledger-core.dev cmake | libgcc";
    "demurrage:test" =
      "services/demurrage/tests | sh coreutils demurrage reporter locale-en postgis rustc cargo cc crates-core crates-crypto crates-web cargo-model.dev hull.dev ledger-core.dev nextest |";
    "demurrage:lint" =
      "services/demurrage/src services/demurrage/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-crypto crates-web cargo-model.dev hull.dev ledger-core.dev clippy |";
    "demurrage:image" = "deploy/images | sh coreutils demurrage skopeo base-image syft |";
    "demurrage:audit" =
      "services/demurrage/src config/licences | sh coreutils advisory-db grype crates-core crates-crypto crates-web |";
    "demurrage:integration" =
      "services/demurrage/tests | sh coreutils demurrage broker process-compose reporter |";
    "audit-log:build" =
      "services/audit-log/src proto | sh coreutils rustc cargo cc crates-core crates-web crates-crypto rdkafka.dev hull.dev seal.dev pkg-config flatc | libgcc rdkafka";
    "audit-log:test" =
      "services/audit-log/tests | sh coreutils audit-log reporter locale-en ffmpeg rustc cargo cc crates-core crates-web crates-crypto rdkafka.dev hull.dev seal.dev nextest |";
    "audit-log:lint" =
      "services/audit-log/src services/audit-log/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web crates-crypto rdkafka.dev hull.dev seal.dev clippy |";
    "audit-log:image" = "deploy/images | sh coreutils audit-log skopeo base-image syft |";
    "audit-log:audit" =
      "services/audit-log/src config/licences | sh coreutils advisory-db grype crates-core crates-web crates-crypto |";
    "audit-log:integration" =
      "services/audit-log/tests | sh coreutils audit-log partner-api redis process-compose reporter |";
    "search:build" =
      "services/search/src | sh coreutils rustc cargo cc crates-core crates-data openssl.dev cargo-model.dev hull.dev pkg-config | libgcc openssl";
    "search:test" =
      "services/search/tests | sh coreutils search reporter locale-en rustc cargo cc crates-core crates-data openssl.dev cargo-model.dev hull.dev nextest |";
    "search:lint" =
      "services/search/src services/search/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-data openssl.dev cargo-model.dev hull.dev clippy |";
    "search:image" = "deploy/images | sh coreutils search skopeo base-image syft |";
    "search:audit" =
      "services/search/src config/licences | sh coreutils advisory-db grype crates-core crates-data |";
    "search:integration" =
      "services/search/tests | sh coreutils search port-calls clickhouse process-compose reporter |";
    "quotas:build" =
      "services/quotas/src proto | sh coreutils rustc cargo cc crates-core crates-web crates-crypto proj.dev hull.dev pkg-config flatc libclang | libgcc proj";
    "quotas:test" =
      "services/quotas/tests | sh coreutils quotas reporter locale-en charts-world rustc cargo cc crates-core crates-web crates-crypto proj.dev hull.dev nextest |";
    "quotas:lint" =
      "services/quotas/src services/quotas/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web crates-crypto proj.dev hull.dev clippy |";
    "quotas:image" = "deploy/images | sh coreutils quotas skopeo base-image syft |";
    "quotas:audit" =
      "services/quotas/src config/licences | sh coreutils advisory-db grype crates-core crates-web crates-crypto |";
    "quotas:integration" =
      "services/quotas/tests | sh coreutils quotas port-calls clickhouse process-compose reporter |";
    "attachments:build" =
      "services/attachments/src | sh coreutils go cc go-modules-core go-modules-cloud go-modules-db sqlite.dev blobs.dev deck.dev tenancy.dev pkg-config | tzdata sqlite";
    "attachments:test" =
      "services/attachments/tests | sh coreutils attachments reporter locale-en tzdata go cc go-modules-core go-modules-cloud go-modules-db sqlite.dev blobs.dev deck.dev tenancy.dev gotestsum |";
    "attachments:lint" =
      "services/attachments/src services/attachments/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-cloud go-modules-db sqlite.dev blobs.dev deck.dev tenancy.dev golangci-lint |";
    "attachments:image" = "deploy/images | sh coreutils attachments skopeo base-image syft |";
    "attachments:audit" =
      "services/attachments/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-cloud go-modules-db |";
    "attachments:integration" =
      "services/attachments/tests | sh coreutils attachments keycloak redis process-compose reporter |";
    "gate:build" =
      "services/gate/src proto | sh coreutils go cc go-modules-core go-modules-db go-modules-kube rdkafka.dev deck.dev tenancy.dev pkg-config openapi-generator | tzdata rdkafka";
    "gate:test" =
      "services/gate/tests | sh coreutils gate reporter locale-en ffmpeg go cc go-modules-core go-modules-db go-modules-kube rdkafka.dev deck.dev tenancy.dev gotestsum |";
    "gate:lint" =
      "services/gate/src services/gate/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-db go-modules-kube rdkafka.dev deck.dev tenancy.dev golangci-lint |";
    "gate:image" = "deploy/images | sh coreutils gate skopeo base-image syft |";
    "gate:audit" =
      "services/gate/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-db go-modules-kube |";
    "gate:integration" =
      "services/gate/tests fixtures | sh coreutils gate s3 broker process-compose reporter |";
    "cranes:build" =
      "services/cranes/src | sh coreutils go cc go-modules-core go-modules-cloud rdkafka.dev deck.dev queues.dev pkg-config sqlc | tzdata rdkafka";
    "cranes:test" =
      "services/cranes/tests | sh coreutils cranes reporter locale-en locale-de go cc go-modules-core go-modules-cloud rdkafka.dev deck.dev queues.dev gotestsum |";
    "cranes:lint" =
      "services/cranes/src services/cranes/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-cloud rdkafka.dev deck.dev queues.dev golangci-lint |";
    "cranes:image" = "deploy/images | sh coreutils cranes skopeo base-image syft |";
    "cranes:audit" =
      "services/cranes/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-cloud |";
    "cranes:integration" =
      "services/cranes/tests | sh coreutils cranes clickhouse process-compose reporter |";
    "exports:build" =
      "services/exports/src | sh coreutils go cc go-modules-core go-modules-cloud vips.dev blobs.dev deck.dev pkg-config | tzdata vips";
    "exports:test" =
      "services/exports/tests | sh coreutils exports reporter locale-en go cc go-modules-core go-modules-cloud vips.dev blobs.dev deck.dev gotestsum |";
    "exports:lint" =
      "services/exports/src services/exports/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-cloud vips.dev blobs.dev deck.dev golangci-lint |";
    "exports:image" = "deploy/images | sh coreutils exports skopeo base-image syft |";
    "exports:audit" =
      "services/exports/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-cloud |";
    "exports:integration" =
      "services/exports/tests fixtures | sh coreutils exports clickhouse sqs process-compose reporter |";
    "pilots:build" =
      "services/pilots/src proto | sh coreutils go cc go-modules-core go-modules-kube go-modules-cloud rdkafka.dev deck.dev tenancy.dev pkg-config buf | tzdata rdkafka";
    "pilots:test" =
      "services/pilots/tests | sh coreutils pilots reporter locale-en charts go cc go-modules-core go-modules-kube go-modules-cloud rdkafka.dev deck.dev tenancy.dev gotestsum |";
    "pilots:lint" =
      "services/pilots/src services/pilots/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-kube go-modules-cloud rdkafka.dev deck.dev tenancy.dev golangci-lint |";
    "pilots:image" = "deploy/images | sh coreutils pilots skopeo base-image syft |";
    "pilots:audit" =
      "services/pilots/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-kube go-modules-cloud |";
    "pilots:integration" =
      "services/pilots/tests fixtures | sh coreutils pilots redis postgres process-compose reporter |";
    "crew:build" =
      "services/crew/src proto | sh coreutils go cc go-modules-core go-modules-kube rdkafka.dev deck.dev tenancy.dev pkg-config buf | tzdata rdkafka";
    "crew:test" =
      "services/crew/tests | sh coreutils crew reporter locale-en go cc go-modules-core go-modules-kube rdkafka.dev deck.dev tenancy.dev gotestsum |";
    "crew:lint" =
      "services/crew/src services/crew/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-kube rdkafka.dev deck.dev tenancy.dev golangci-lint |";
    "crew:image" = "deploy/images | sh coreutils crew skopeo base-image syft |";
    "crew:audit" =
      "services/crew/src config/licences | sh coreutils advisory-db grype go-modules-core go-modules-kube |";
    "crew:integration" =
      "services/crew/tests fixtures | sh coreutils crew tracking-api postgis s3 process-compose reporter |";
    "sanctions:build" =
      "services/sanctions/src proto | sh coreutils javac maven-core maven-spring bosun.dev tariffs.dev gradle protoc | java-21 tariffs";
    "sanctions:test" =
      "services/sanctions/tests | sh coreutils sanctions reporter locale-en postgres-merge junit maven-core maven-spring |";
    "sanctions:lint" =
      "services/sanctions/src services/sanctions/tests config/lint | sh coreutils formatter spotbugs sanctions |";
    "sanctions:image" = "deploy/images | sh coreutils sanctions skopeo base-image syft |";
    "sanctions:audit" =
      "services/sanctions/src config/licences | sh coreutils advisory-db grype maven-core maven-spring |";
    "sanctions:integration" =
      "services/sanctions/tests | sh coreutils sanctions berths postgis process-compose reporter |";
    "duties:build" =
      "services/duties/src proto | sh coreutils javac maven-core maven-spring maven-flink rocksdb.dev bosun.dev tariffs.dev gradle protoc | java-21 rocksdb tariffs";
    "duties:test" =
      "services/duties/tests | sh coreutils duties reporter locale-en junit maven-core maven-spring maven-flink |";
    "duties:lint" =
      "services/duties/src services/duties/tests config/lint | sh coreutils formatter spotbugs duties |";
    "duties:image" = "deploy/images | sh coreutils duties skopeo base-image syft |";
    "duties:audit" =
      "services/duties/src config/licences | sh coreutils advisory-db grype maven-core maven-spring maven-flink |";
    "duties:integration" =
      "services/duties/tests fixtures | sh coreutils duties s3 process-compose reporter |";
    "claims:build" =
      "services/claims/src proto | sh coreutils javac maven-core maven-office maven-flink bosun.dev gradle openapi-generator | java-21 bosun";
    "claims:test" =
      "services/claims/tests | sh coreutils claims reporter locale-en junit maven-core maven-office maven-flink |";
    "claims:lint" =
      "services/claims/src services/claims/tests config/lint | sh coreutils formatter spotbugs claims |";
    "claims:image" = "deploy/images | sh coreutils claims skopeo base-image syft |";
    "claims:audit" =
      "services/claims/src config/licences | sh coreutils advisory-db grype maven-core maven-office maven-flink |";
    "claims:integration" =
      "services/claims/tests fixtures | sh coreutils claims rail postgres-merge process-compose reporter |";
    "rail:build" =
      "services/rail/src proto | sh coreutils javac maven-core maven-flink maven-office bosun.dev edifact.dev gradle protoc | java-21 edifact";
    "rail:test" =
      "services/rail/tests | sh coreutils rail reporter locale-en junit maven-core maven-flink maven-office |";
    "rail:lint" =
      "services/rail/src services/rail/tests config/lint | sh coreutils formatter spotbugs rail |";
    "rail:image" = "deploy/images | sh coreutils rail skopeo base-image syft |";
    "rail:audit" =
      "services/rail/src config/licences | sh coreutils advisory-db grype maven-core maven-flink maven-office |";
    "rail:integration" =
      "services/rail/tests | sh coreutils rail weather s3 sqs process-compose reporter |";
    "bunkers:build" =
      "services/bunkers/src | sh coreutils javac maven-core maven-office maven-flink rocksdb.dev bosun.dev gradle | java-21 rocksdb bosun";
    "bunkers:test" =
      "services/bunkers/tests | sh coreutils bunkers reporter locale-en junit maven-core maven-office maven-flink |";
    "bunkers:lint" =
      "services/bunkers/src services/bunkers/tests config/lint | sh coreutils formatter spotbugs bunkers |";
    "bunkers:image" = "deploy/images | sh coreutils bunkers skopeo base-image syft |";
    "bunkers:audit" =
      "services/bunkers/src config/licences | sh coreutils advisory-db grype maven-core maven-office maven-flink |";
    "bunkers:integration" =
      "services/bunkers/tests | sh coreutils bunkers anomalies keycloak opensearch process-compose reporter |";
    "congestion:build" =
      "services/congestion/src | sh coreutils python cc wheels-core wheels-web wheels-plots netcdf.dev features.dev sextant.dev poetry cmake | python wheels-core wheels-web wheels-plots netcdf features";
    "congestion:test" =
      "services/congestion/tests | sh coreutils congestion reporter locale-en charts-world pytest |";
    "congestion:lint" =
      "services/congestion/src services/congestion/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-web wheels-plots |";
    "congestion:image" = "deploy/images | sh coreutils congestion skopeo base-image syft |";
    "congestion:audit" =
      "services/congestion/src config/licences | sh coreutils advisory-db grype wheels-core wheels-web wheels-plots |";
    "congestion:integration" =
      "services/congestion/tests | sh coreutils congestion geofence s3 keycloak process-compose reporter |";
    "pricing:build" =
      "services/pricing/src | sh coreutils python cc wheels-core wheels-web netcdf.dev features.dev sextant.dev poetry swig | python wheels-core wheels-web netcdf features";
    "pricing:test" = "services/pricing/tests | sh coreutils pricing reporter locale-en pytest |";
    "pricing:lint" =
      "services/pricing/src services/pricing/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-web |";
    "pricing:docs" =
      "services/pricing/docs services/pricing/src handbook/theme | sh coreutils plantuml sphinx pricing |";
    "pricing:image" = "deploy/images | sh coreutils pricing skopeo base-image syft |";
    "pricing:audit" =
      "services/pricing/src config/licences | sh coreutils advisory-db grype wheels-core wheels-web |";
    "pricing:integration" =
      "services/pricing/tests fixtures | sh coreutils pricing mailpit postgres process-compose reporter |";
    "ice:build" =
      "services/ice/src proto | sh coreutils python cc wheels-core wheels-web wheels-plots opencv.dev sextant.dev poetry protoc | python wheels-core wheels-web wheels-plots opencv sextant";
    "ice:test" = "services/ice/tests | sh coreutils ice reporter locale-en pytest |";
    "ice:lint" =
      "services/ice/src services/ice/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-web wheels-plots |";
    "ice:image" = "deploy/images | sh coreutils ice skopeo base-image syft |";
    "ice:audit" =
      "services/ice/src config/licences | sh coreutils advisory-db grype wheels-core wheels-web wheels-plots |";
    "ice:integration" = "services/ice/tests | sh coreutils ice mailpit process-compose reporter |";
    "anomalies:build" =
      "services/anomalies/src proto | sh coreutils python cc wheels-core wheels-plots wheels-numeric opencv.dev features.dev sextant.dev poetry protoc | python wheels-core wheels-plots wheels-numeric opencv features";
    "anomalies:test" = "services/anomalies/tests | sh coreutils anomalies reporter locale-en pytest |";
    "anomalies:lint" =
      "services/anomalies/src services/anomalies/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-plots wheels-numeric |";
    "anomalies:docs" =
      "services/anomalies/docs services/anomalies/src handbook/theme | sh coreutils sphinx anomalies |";
    "anomalies:image" = "deploy/images | sh coreutils anomalies skopeo base-image syft |";
    "anomalies:audit" =
      "services/anomalies/src config/licences | sh coreutils advisory-db grype wheels-core wheels-plots wheels-numeric |";
    "anomalies:integration" =
      "services/anomalies/tests | sh coreutils anomalies customs mailpit clickhouse process-compose reporter |";
    "previews:build" =
      "services/previews/src | sh coreutils node npm-core npm-charts rigging.dev pnpm | node";
    "previews:test" =
      "services/previews/tests | sh coreutils previews reporter locale-en charts vitest npm-core npm-charts |";
    "previews:lint" =
      "services/previews/src services/previews/tests config/lint | sh coreutils formatter node eslint npm-core npm-charts |";
    "previews:docs" =
      "services/previews/docs services/previews/src handbook/theme | sh coreutils graphviz node storybook npm-core npm-charts |";
    "previews:image" = "deploy/images | sh coreutils previews skopeo base-image syft |";
    "previews:audit" =
      "services/previews/src config/licences | sh coreutils advisory-db grype npm-core npm-charts |";
    "previews:integration" =
      "services/previews/tests fixtures | sh coreutils previews opensearch process-compose reporter |";
    "partner-api:build" =
      "services/partner-api/src | sh coreutils node npm-core npm-maps npm-react api-client.dev pnpm imagemagick | node";
    "partner-api:test" =
      "services/partner-api/tests | sh coreutils partner-api reporter locale-en ffmpeg vitest npm-core npm-maps npm-react |";
    "partner-api:lint" =
      "services/partner-api/src services/partner-api/tests config/lint | sh coreutils formatter node eslint npm-core npm-maps npm-react |";
    "partner-api:image" = "deploy/images | sh coreutils partner-api skopeo base-image syft |";
    "partner-api:audit" =
      "services/partner-api/src config/licences | sh coreutils advisory-db grype npm-core npm-maps npm-react |";
    "partner-api:integration" =
      "services/partner-api/tests | sh coreutils partner-api bookings postgis clickhouse process-compose reporter |";
    "terminal:build" =
      "sites/terminal/src | sh coreutils node npm-core npm-react npm-maps vips.dev api-client.dev map-kit.dev rigging.dev pnpm | node vips";
    "terminal:test" =
      "sites/terminal/tests | sh coreutils terminal reporter locale-en postgis vitest npm-core npm-react npm-maps |";
    "terminal:lint" =
      "sites/terminal/src sites/terminal/tests config/lint | sh coreutils formatter node eslint npm-core npm-react npm-maps |";
    "terminal:browser" =
      "sites/terminal/tests fixtures | sh coreutils terminal notifier postgres-merge node-22 playwright browser-chromium fonts-latin |";
    "drivers:build" =
      "sites/drivers/src | sh coreutils node npm-core npm-maps map-kit.dev rigging.dev pnpm imagemagick | node";
    "drivers:test" =
      "sites/drivers/tests | sh coreutils drivers reporter locale-en redis vitest npm-core npm-maps |";
    "drivers:lint" =
      "sites/drivers/src sites/drivers/tests config/lint | sh coreutils formatter node eslint npm-core npm-maps |";
    "drivers:browser" =
      "sites/drivers/tests | sh coreutils drivers berths mailpit node-22 playwright browser-chromium fonts-latin |";
    "developers:build" =
      "sites/developers/src | sh coreutils node npm-core npm-react vips.dev api-client.dev pnpm sass | node vips";
    "developers:test" =
      "sites/developers/tests | sh coreutils developers reporter locale-en postgres vitest npm-core npm-react |";
    "developers:lint" =
      "sites/developers/src sites/developers/tests config/lint | sh coreutils formatter node eslint npm-core npm-react |";
    "developers:browser" =
      "sites/developers/tests | sh coreutils developers bunkers postgres-merge node-22 playwright browser-chromium fonts-latin |";
    "seed:build" =
      "tools/seed/src proto | sh coreutils go cc go-modules-core go-modules-db go-modules-kube libpq.dev deck.dev tenancy.dev pkg-config openapi-generator git | tzdata libpq";
    "seed:test" =
      "tools/seed/tests | sh coreutils seed reporter locale-en go cc go-modules-core go-modules-db go-modules-kube libpq.dev deck.dev tenancy.dev gotestsum |";
    "seed:lint" =
      "tools/seed/src tools/seed/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-db go-modules-kube libpq.dev deck.dev tenancy.dev golangci-lint |";
    "reconcile:build" =
      "tools/reconcile/src | sh coreutils rustc cargo cc crates-core crates-data crates-crypto hull.dev ledger-core.dev cmake git | libgcc";
    "reconcile:test" =
      "tools/reconcile/tests | sh coreutils reconcile reporter locale-en rustc cargo cc crates-core crates-data crates-crypto hull.dev ledger-core.dev nextest |";
    "reconcile:lint" =
      "tools/reconcile/src tools/reconcile/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-data crates-crypto hull.dev ledger-core.dev clippy |";
    "backtest:build" =
      "tools/backtest/src proto | sh coreutils python cc wheels-core wheels-plots wheels-web netcdf.dev notebooks.dev sextant.dev poetry protoc git | python wheels-core wheels-plots wheels-web netcdf notebooks";
    "backtest:test" = "tools/backtest/tests | sh coreutils backtest reporter locale-en pytest |";
    "backtest:lint" =
      "tools/backtest/src tools/backtest/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-plots wheels-web |";
    "edi-check:build" =
      "tools/edi-check/src | sh coreutils javac maven-core maven-spring maven-office rocksdb.dev bosun.dev edifact.dev gradle git | java-21 rocksdb edifact";
    "edi-check:test" =
      "tools/edi-check/tests | sh coreutils edi-check reporter locale-en junit maven-core maven-spring maven-office |";
    "edi-check:lint" =
      "tools/edi-check/src tools/edi-check/tests config/lint | sh coreutils formatter spotbugs edi-check |";
    "edi-check:docs" =
      "tools/edi-check/docs tools/edi-check/src handbook/theme | sh coreutils asciidoctor |";
    "portal:build" =
      "sites/portal/src | sh coreutils node npm-core npm-react vips.dev api-client.dev rigging.dev pnpm | node vips";
    "portal:test" =
      "sites/portal/tests | sh coreutils portal reporter locale-en vitest npm-core npm-react |";
    "portal:lint" =
      "sites/portal/src sites/portal/tests config/lint | sh coreutils formatter node eslint npm-core npm-react |";
    "portal:docs" =
      "sites/portal/docs sites/portal/src handbook/theme | sh coreutils imagemagick node storybook npm-core npm-react |";
    "portal:browser" =
      "sites/portal/tests | sh coreutils portal accounts opensearch node-22 playwright browser-chromium fonts-latin browser-firefox fonts-cjk |";
    "bridge:build" =
      "sites/bridge/src | sh coreutils node npm-core npm-charts npm-react api-client.dev rigging.dev pnpm | node";
    "bridge:test" =
      "sites/bridge/tests | sh coreutils bridge reporter locale-en vitest npm-core npm-charts npm-react |";
    "bridge:lint" =
      "sites/bridge/src sites/bridge/tests config/lint | sh coreutils formatter node eslint npm-core npm-charts npm-react |";
    "bridge:browser" =
      "sites/bridge/tests | sh coreutils bridge congestion sqs node-22 playwright browser-chromium fonts-latin mesa |";
    "backoffice:build" =
      "sites/backoffice/src | sh coreutils node npm-core npm-charts rigging.dev pnpm sass | node";
    "backoffice:test" =
      "sites/backoffice/tests | sh coreutils backoffice reporter locale-en vitest npm-core npm-charts |";
    "backoffice:lint" =
      "sites/backoffice/src sites/backoffice/tests config/lint | sh coreutils formatter node eslint npm-core npm-charts |";
    "backoffice:browser" =
      "sites/backoffice/tests | sh coreutils backoffice geofence sqs node-22 playwright browser-chromium fonts-latin |";
    "status:build" =
      "sites/status/src | sh coreutils node npm-core npm-maps rigging.dev pnpm imagemagick | node";
    "status:test" =
      "sites/status/tests | sh coreutils status reporter locale-en vitest npm-core npm-maps |";
    "status:lint" =
      "sites/status/src sites/status/tests config/lint | sh coreutils formatter node eslint npm-core npm-maps |";
    "status:browser" =
      "sites/status/tests | sh coreutils status operator mailpit node-22 playwright browser-chromium fonts-latin |";
    "tidectl:build" =
      "tools/tidectl/src | sh coreutils go cc go-modules-core go-modules-cloud go-modules-kube vips.dev deck.dev pkg-config git | tzdata vips";
    "tidectl:test" =
      "tools/tidectl/tests | sh coreutils tidectl reporter locale-en go cc go-modules-core go-modules-cloud go-modules-kube vips.dev deck.dev gotestsum |";
    "tidectl:lint" =
      "tools/tidectl/src tools/tidectl/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-cloud go-modules-kube vips.dev deck.dev golangci-lint |";
    "tidectl:docs" =
      "tools/tidectl/docs tools/tidectl/src handbook/theme | sh coreutils plantuml hugo |";
    "tidectl:integration" =
      "tools/tidectl/tests | sh coreutils tidectl clickhouse process-compose reporter |";
    "migrate:build" =
      "tools/migrate/src proto | sh coreutils go cc go-modules-core go-modules-kube vips.dev deck.dev pkg-config buf git | tzdata vips";
    "migrate:test" =
      "tools/migrate/tests | sh coreutils migrate reporter locale-en charts-world go cc go-modules-core go-modules-kube vips.dev deck.dev gotestsum |";
    "migrate:lint" =
      "tools/migrate/src tools/migrate/tests config/lint | sh coreutils formatter go cc go-modules-core go-modules-kube vips.dev deck.dev golangci-lint |";
    "migrate:integration" =
      "tools/migrate/tests | sh coreutils migrate previews clickhouse process-compose reporter |";
    "migrate:vm" =
      "tools/migrate/tests | sh coreutils migrate ice mailpit qemu-kvm kernel nixos-base test-driver |";
    "replay:build" =
      "tools/replay/src | sh coreutils rustc cargo cc crates-core crates-data crates-web hull.dev wire.dev git | libgcc";
    "replay:test" =
      "tools/replay/tests | sh coreutils replay reporter locale-en postgis rustc cargo cc crates-core crates-data crates-web hull.dev wire.dev nextest |";
    "replay:lint" =
      "tools/replay/src tools/replay/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-data crates-web hull.dev wire.dev clippy |";
    "chart-import:build" =
      "tools/chart-import/src | sh coreutils c++20 opencv.dev keel.dev raster.dev cmake ninja pkg-config git | libgcc opencv raster";
    "chart-import:test" =
      "tools/chart-import/tests | sh coreutils chart-import reporter locale-en gtest |";
    "chart-import:lint" =
      "tools/chart-import/src tools/chart-import/tests config/lint | sh coreutils formatter clang-tidy opencv.dev keel.dev raster.dev |";
    "chart-import:sanitized" =
      "tools/chart-import/src | sh coreutils c++20 opencv.dev keel.dev raster.dev cmake ninja pkg-config clang-18 compiler-rt | libgcc opencv raster";
    "chart-import:memcheck" = "tools/chart-import/tests | sh coreutils chart-import.asan symbolizer |";
    "loadgen:build" =
      "tools/loadgen/src | sh coreutils rustc cargo cc crates-core crates-web hull.dev git | libgcc";
    "loadgen:test" =
      "tools/loadgen/tests | sh coreutils loadgen reporter locale-en postgres rustc cargo cc crates-core crates-web hull.dev nextest |";
    "loadgen:lint" =
      "tools/loadgen/src tools/loadgen/tests config/lint | sh coreutils formatter rustc cargo cc crates-core crates-web hull.dev clippy |";
    "loadgen:docs" =
      "tools/loadgen/docs tools/loadgen/src handbook/theme | sh coreutils fonts-cjk mdbook |";
    "reports:build" =
      "tools/reports/src | sh coreutils python cc wheels-core wheels-plots wheels-web netcdf.dev sextant.dev poetry git | python wheels-core wheels-plots wheels-web netcdf latex sextant";
    "reports:test" =
      "tools/reports/tests | sh coreutils reports reporter locale-en locale-de pytest jupyter |";
    "reports:lint" =
      "tools/reports/src tools/reports/tests config/lint | sh coreutils formatter python ruff mypy wheels-core wheels-plots wheels-web |";

  };
  words = text: filter (word: builtins.isString word && word != "") (builtins.split " " text);

  failures =
    name: step:
    let
      need = elemAt needs.${step.work};
      sees =
        folder: lib.any (source: source == "" || lib.hasPrefix "${source}/" "${folder}/") step.sources;
      missing = wanted: found: filter (thing: !builtins.elem thing found) wanted;
    in
    map (folder: "${name} does not see ${folder}") (filter (folder: !sees folder) (need 0))
    ++ map (thing: "${name} lacks ${thing}") (missing (need 1) step.has)
    ++ map (thing: "${name} does not keep ${thing}") (missing (need 2) step.keeps);

  none =
    problems:
    kit.require (problems == [ ])
      "${lib.concatStringsSep "; " (lib.take 8 problems)} (${toString (builtins.length problems)} in all)";
in
{
  # All work has its steps, and each step sees, has and keeps what its work needs.
  steps-succeed = replay (run: [
    (none run.value.summary.badSteps)
    (none (concatLists (lib.mapAttrsToList failures run.value.steps)))
  ]);
  # Every pending step is run, after its inputs, on a runner that suits it and has room.
  valid-plans = replay (run: none run.value.summary.badPlans);
  # Planning stays cheap enough to do for every pull request.
  quick-planning = replay (
    run:
    kit.require (
      run.cost <= evaluationLimit
    ) "expected at most ${toString evaluationLimit} evaluation units, found ${toString run.cost}"
  );
  measure = replay (run: kit.measured run.value.summary.bytes);
}
