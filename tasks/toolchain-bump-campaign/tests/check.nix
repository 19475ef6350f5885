{
  lib,
  kit,
  candidate,
  ...
}:
let
  inherit (builtins)
    attrNames
    filter
    fromJSON
    length
    readDir
    toJSON
    ;
  inherit (kit.random) between pick;

  word =
    label:
    lib.concatStrings (
      builtins.genList (
        index:
        pick "${label}/${toString index}" [
          "ba"
          "ke"
          "lo"
          "mi"
          "nu"
          "ra"
          "so"
          "vi"
        ]
      ) 4
    );
  drawn = {
    "<founder>" = "K${word "founder"}";
    "<partner>" = "M${word "partner"}";
    "<domain>" = "${word "domain"}.example";
    "<locale>" = "z${word "locale"}";
    "<port>" = toString (between "port" 2000 9999);
    "<word>" = word "argument";
    "<number>" = toString (between "number" 10000 99999);
  };
  fill = builtins.replaceStrings (attrNames drawn) (builtins.attrValues drawn);
  site = {
    org = fill "<founder> & <partner>";
    domain = fill "<domain>";
    locale = fill "<locale>";
    port = lib.toInt (fill "<port>");
  };

  # What toolchain 1 made of the starter's recipes. It is here, and not in tests/data, so that no
  # recipe can read it.
  before = fromJSON (fill (toJSON released));
  released = {
    agenda = {
      "bin/agenda" =
        "prints: stand-up <locale> today <word> <number>\nlunch <locale> today <word> <number>\n";
    };
    airports = {
      "bin/airport" = "prints: <word> AMS:NL\n<word> OSL:NO\n";
      "share/airports/index" = "holds: AMS:NL\nOSL:NO\n";
    };
    aliases = {
      "etc/aliases" = "holds: root: ops@<domain>\nabuse: \n";
    };
    archiver = {
      "bin/archiver" = "prints: <word>.tar -9\n";
      "lib/formats.a" = "holds: tar\ncpio\n";
    };
    archiver-quick = {
      "bin/archiver" = "prints: <word>.tar -1\n";
      "bin/quick" = "prints: <word>.tar -1\n";
      "lib/formats.a" = "holds: tar\ncpio\n";
    };
    asset-tags = {
      "bin/tag" = "prints: <word> gets 300\n";
      "share/asset-tags/ranges" = "holds: laptop 100\nphone 200\ndesk 300\n";
      "share/man/man1/tag.1" = "holds: .TH TAG 1\n";
      "share/man/man7/ranges.7" = "holds: .TH RANGES 7\n";
    };
    backup-sets = {
      "etc/excludes" = "holds: *.tmp cache\n";
      "etc/home" = "holds: source /home\nexclude cache\n";
      "etc/latest" = "holds: source /srv/mail\n";
      "etc/mail" = "holds: source /mail\nexclude cache\n";
    };
    backup-sets-db = {
      "etc/db" = "holds: source /db\nexclude cache\npre dump\npost vacuum\n";
      "etc/excludes" = "holds: *.tmp cache *.wal\n";
      "etc/home" = "holds: source /home\nexclude cache\n";
      "etc/latest" = "holds: source /srv/db\n";
      "etc/mail" = "holds: source /mail\nexclude cache\n";
    };
    backupctl = {
      "bin/backupctl" = "prints: backupctl 1.9.4: <word>\n";
    };
    badge-reader = {
      "bin/badge" = "prints: # v1-front/<locale>/<word>, built for nobody\n";
    };
    banner = {
      "bin/banner" = "prints: *<word>*\n72\n";
    };
    bootmsg = {
      "bin/bootmsg" = "prints: <word> splash=1 delay=0\n";
    };
    buildinfo = {
      "share/buildinfo/info" = "holds: buildinfo 1.0 1970\nrelease 1.0\n";
    };
    cachedirs = {
      "var/mode" = "holds: reproducible\n";
      "var/pages/.keep" = "holds: ";
      "var/thumbs/.keep" = "holds: ";
    };
    canteen = {
      "share/canteen/menu/all" = "holds: mon:\tsoup\nmon:\tpasta\ntue:\tsalad\n";
    };
    certpath = {
      "bin/certpath" = "prints: [home] /srv/<domain>/tls.<word>.<domain>.pem\n";
      "share/certpath/README" = "holds: Prints where a certificate is kept.\n";
    };
    changelog-hook = {
      "share/changelog-hook/format" = "holds: one line for each change\n";
    };
    checklist = {
      "bin/checklist" = "prints: check <word>\ncount to <number>\n";
      "libexec/extra" = "an executable";
    };
    counter = {
      "bin/counter" = "prints: <word>\n2 cpu disk\n";
      "libexec/cpu" = "an executable";
      "libexec/disk" = "an executable";
    };
    crontabs = {
      "etc/crontab" = "holds: 0 3 * * * backup\n30 4 * * * prune\n";
    };
    currencies = {
      "share/currencies/by-number" = "holds: ALL 8\nAUD 36\nCHF 756\nEUR 978\n";
    };
    dbclient = {
      "bin/dbclient" = "prints: reports <word> 600\n";
    };
    desk-booking = {
      "bin/book" = "prints: <word> sits at 3-door, or at 7-middle 12-window\n";
    };
    devkit = {
      "bin/newslug" = "prints: v2_<word>\n";
    };
    dns-zones = {
      "etc/zones/<domain>" = "holds: <domain>. SOA 19700101\nwww A 10.0.0.8\nmail A 10.0.0.9\n";
    };
    docs-index = {
      "share/docs-index/index" =
        "holds: NOTICE\t# notice, built for <founder> & <partner>\nLATEST\t7.0 was released on 2026-03-01\nNEWS\tChanges\n";
    };
    door-codes = {
      "share/door-codes/codes" = "holds: codes have 6 digits\n";
    };
    dotrc = {
      "etc/dotrc" = "holds: server <domain>\n";
      "share/licenses/dotrc" = "holds: Use it as you like.\n";
    };
    envcheck = {
      "bin/envcheck" = "prints: <word>: strict\n";
    };
    fax-gateway = {
      "CHANGES" = "holds: - enabled Cover\n\n";
      "bin/fax" = "prints: fax to <number> cover=1 log=\n";
    };
    fetchurl-lite = {
      "bin/fetch" = "prints: GET https://<domain>/<word>\n";
    };
    fleet-keys = {
      "share/doc/fleet-keys/keys" =
        "holds: v2_van\nv1-car\n# keys, built for <founder> & <partner>\nkit\t\n";
    };
    floorplan = {
      "bin/floorplan" = "prints: <word>: 3 of 3 floors\n";
      "share/floorplan/floors" = "holds: 2\n3\n10\n";
    };
    fontconf = {
      "share/fontconf/dirs.conf" =
        "holds: dir /nix/store/fontconf-2.14/share/fonts\ndir /nix/store/fontconf-2.14/share/icons\n";
      "share/fontconf/hints.conf" = "holds: hinting slight\n";
    };
    formats = {
      "bin/formats" = "prints: <word>: text\n";
      "share/man/man1/formats.1" = "holds: .TH FORMATS 1\n";
      "share/man/man5/formats.5" = "holds: .TH FORMATS 5\n";
    };
    greet = {
      "bin/greet" = "prints: Welcome to <founder> & <partner>, <word>\n";
    };
    greet-formal = {
      "bin/greet-formal" = "prints: You are welcome to <founder> & <partner>, <word>\n";
    };
    greeter-daemon = {
      "libexec/daemon" = "an executable";
      "share/greeter-daemon/welcome" = "holds: You are welcome to <founder> & <partner>, guest\n";
    };
    headerize = {
      "etc/rules.conf" = "holds: # rules, built for <founder> & <partner>\nallow all\n";
    };
    helpdesk = {
      "bin/helpdesk" = "prints: What is wrong, <word>\nRestart it, <word>\n";
      "libexec/1-ask" = "an executable";
      "libexec/2-fix" = "an executable";
    };
    helpdesk-night = {
      "NOTE" = "holds: # night, built for <founder> & <partner>\n";
      "bin/helpdesk" = "prints: What is wrong, <word>\nCall tomorrow, <word>\n";
      "libexec/1-ask" = "an executable";
      "libexec/2-fix" = "an executable";
    };
    helpers-misc = {
      "bin/pair" = "prints: <word>=<number>\n";
      "bin/swap" = "prints: <number> <word>\n";
    };
    hexdumpy = {
      "bin/hd" = "prints: hd: <word>\n";
      "bin/hexdumpy" = "prints: hexdumpy: <word>\n";
    };
    holidays = {
      "share/holidays/calendar" =
        "holds: apr: easter\ndec: christmas\nmay: labour\nThe year ends with labour\n";
      "share/licenses/holidays" = "holds: Facts are free.\n";
    };
    homedir = {
      "bin/homedir" = "prints: [home] /srv/<domain>/<word>\nlayout 1\n";
    };
    hostmap = {
      "etc/hosts" = "holds: 10.0.0.2\tdb.<domain>\n10.0.0.3\tweb.<domain>\n";
    };
    iconset = {
      "share/icons/.blank.svg" = "holds: <svg/>\n";
      "share/icons/home.svg" = "holds: <svg id=\"home\"/>\n";
      "share/icons/locale" = "holds: <locale>\n";
    };
    invoice-forms = {
      "share/invoice-forms/.footer.txt" = "holds: Thank you.\n";
      "share/invoice-forms/invoice.txt" =
        "holds: ==========\nFrom <founder> & <partner>\nDue in 14 days\n==========\n";
      "share/invoice-forms/reminder.txt" =
        "holds: ==========\nFrom <founder> & <partner>\nSecond notice\nDue in 14 days\n==========\n";
    };
    keymaps = {
      "share/doc/keymaps/README" = "holds: Keyboard layouts.\n";
      "share/keymaps/de.keys" = "holds: y=z\n";
      "share/keymaps/fr.keys" = "holds: q=a\n";
    };
    kiosk = {
      "bin/kiosk" = "prints: Hello <word>: Touch the screen.\n";
      "share/kiosk/pages/help" = "holds: Ring the bell.\n";
      "share/kiosk/pages/start" = "holds: Touch the screen.\n";
    };
    libcolor = {
      "include/color.sh" = "holds: plain() { echo \"$1\"; }\nbold() { echo \"*$1*\"; }\n";
    };
    libcolor-extra = {
      "include/color.sh" =
        "holds: plain() { echo \"$1\"; }\nbold() { echo \"*$1*\"; }\nloud() {\n  echo \"$1!\"\n}\n";
    };
    libconf = {
      "include/conf.sh" = "holds: %include conf/.base\n%define PORT <port>\n%include paths.sh\n";
      "include/conf/.base" = "holds: %define RETRIES 3\n%define VERBOSE 0\n";
      "include/conf/main" = "holds: %include conf/.base\n%define PORT <port>\n%include paths.sh\n";
    };
    libmsg = {
      "include/msg.sh" = "holds: say() { echo \"[$1] $2\"; }\n";
    };
    libnet = {
      "include/net.sh" = "holds: # Hosts under <domain>\nhost() { echo \"$1.<domain>\"; }\n";
      "lib/libnet.la" = "holds: dlname=net.sh\n";
    };
    libnet-secure = {
      "include/net.sh" = "holds: # Hosts under <domain>\nhost() { echo \"tls.$1.<domain>\"; }\n";
      "lib/libnet.la" = "holds: dlname=net.sh\n";
    };
    libpaths = {
      "include/paths.sh" = "holds: %include msg.sh\nhome() { say home \"/srv/<domain>/$1\"; }\n";
    };
    licence-list = {
      "share/licence-list/list" = "holds: zlib: Zlib\ncurl: MIT\n";
    };
    limits = {
      "etc/limits.conf" = "holds: files 4096\nport <port>\nusers 50\n";
    };
    lines = {
      "bin/lines" = "prints: lines: no script <word>\n";
    };
    log-filters = {
      "bin/filter" = "prints: filtering <word>\n";
      "etc/filters/cron" = "holds: # cron\nkeep error\nkeep warning\nkeep debug\n# end\n";
    };
    mailer = {
      "bin/mailer" = "prints: to <word> through mx.<domain>\n";
      "etc/mailer.conf" = "holds: relay=mx.<domain>\n";
    };
    mailer-bulk = {
      "bin/mailer" = "prints: to <word> through mx.<domain>\n";
      "etc/mailer.conf" = "holds: relay=mx.<domain>\nbatch=500\npause=2\n";
    };
    manualist = {
      "bin/manualist" = "prints: no manual for <word>\n";
      "share/doc/guide" = "holds: Name a topic.\n";
    };
    meeting-rooms = {
      "share/meeting-rooms/North.txt" = "holds: North, floor 1, seats 12\nHas a screen.\n";
      "share/meeting-rooms/South.txt" = "holds: South, floor 1, seats 4\n";
    };
    mimetypes = {
      "share/licenses/mimetypes" = "holds: Public domain.\n";
      "share/mimetypes/tokens" = "holds: <text/html>\n<html>\n<image/png>\n<png>\n";
    };
    motd = {
      "etc/motd" = "holds: <founder> & <partner>\n\tsupport: <domain>\n";
    };
    multicall = {
      "bin/box" = "prints: applets: first last\n";
      "bin/first" = "prints: short <word>\n";
      "bin/last" = "prints: short <number>\n";
    };
    netrc-maker = {
      "etc/netrc" = "holds: machine <domain>\n";
    };
    notice = {
      "share/doc/notice/NOTICE" =
        "holds: # notice, built for <founder> & <partner>\nAll rights reserved.\n";
    };
    onboarding = {
      "share/.gitconfig" = "holds: [user]\nemail = help@<domain>\n";
      "share/.profile" = "holds: umask 077\nset -o vi\n";
      "share/notes" = "holds: ";
      "share/plan" = "holds: short\nday\n";
      "share/welcome" = "holds: You are welcome to <founder> & <partner>, colleague\n";
    };
    org-chart = {
      "bin/chart" = "prints: <word>/dana/chris/bea\n";
    };
    padnum = {
      "bin/padnum" = "prints: 000<number>\n";
    };
    padnum-unsigned = {
      "bin/padnum" = "prints: 000<number>\n";
    };
    pageout = {
      "bin/page" = "prints: ops@<domain> (high): <word>\n";
      "share/pageout/defaults" = "holds: export TEAM=ops URGENCY=high\n";
    };
    parking = {
      "share/licenses/parking" = "holds: Park at your own risk.\n";
      "share/parking/report" = "holds: tested 40 spaces\n";
      "share/parking/spaces.db" = "holds: all free\n";
    };
    payroll-export = {
      "bin/payroll-export" = "prints: <word> earns <number>\n";
      "lib/header.a" = "holds: employer;<founder> & <partner>\n";
    };
    permalinks = {
      "share/permalinks/links" =
        "holds: https://<domain>/v2_about\nhttps://<domain>/v2_jobs\nhttps://<domain>/v2_press\n";
    };
    phrasebook = {
      "bin/phrase" = "prints: <word>: <locale>/phrases\n";
      "share/phrasebook/<locale>/phrases" = "holds: hello\ngoodbye\n";
    };
    pinghost = {
      "bin/pinghost" = "prints: <word>.<domain>:<port>\n";
      "share/man/man8/pinghost.8" = "holds: .TH PINGHOST 8\n";
    };
    pinghost-secure = {
      "bin/pinghost" = "prints: <word>.<domain>:443\nsecure\n";
      "share/man/man8/pinghost.8" = "holds: .TH PINGHOST 8\n";
    };
    portlist = {
      "etc/ports" = "holds: ssh=22\nhttps=443\ngateway=<port>\ntop=65000\n";
    };
    price-table = {
      "bin/prices" = "prints: <number> in 8,36,756,978\n";
    };
    printers = {
      "etc/printcap" = "holds: lobby\tLX200\tlong\nlab\tP4\toff\n";
    };
    proxyconf = {
      "etc/proxy" = "holds: proxy=\nbypass=localhost <domain>\n";
    };
    quota = {
      "bin/quota" = "prints: <word>: <number> MB\nwithin\n";
    };
    relayd = {
      "bin/relayd" = "prints: [home] /srv/<domain>/<word>:<port> x9 \n";
      "share/man/man8/relayd.8" = "holds: .TH RELAYD 8\n";
    };
    relayd-debug = {
      "bin/relayd" = "prints: chatty\n[home] /srv/<domain>/debug <word>:<port> x9 \n";
      "share/man/man8/relayd.8" = "holds: .TH RELAYD 8\n";
    };
    release-notes = {
      "share/doc/release-notes/LATEST" = "holds: 7.0 was released on 2026-03-01\n";
      "share/doc/release-notes/NEWS" = "holds: Changes\n7.0 2026-03-01\n6.4 2025-11-20\n";
    };
    reporter = {
      "share/reporter/report.txt" = "holds: ----------\nReport of <founder> & <partner>\n----------\n";
    };
    retryer = {
      "bin/retryer" = "prints: <word>: 5 tries\n";
    };
    revision = {
      "bin/revision" = "prints: <word> differs from release\n";
    };
    rotatelog = {
      "bin/rotatelog" = "prints: rotating <word>, keeping 7\n";
    };
    sampler = {
      "share/sampler/distance" = "holds: 6\n";
      "share/sampler/sample" = "holds: <locale>\n<locale>\n<locale>\n";
    };
    scanner-tools = {
      "CHANGES" = "holds: - sharper scans\n- renamed\n\n";
      "bin/scan-page" = "prints: <word> at 300dpi\n";
    };
    searchpath = {
      "bin/where" = "prints: <word> in /srv/<locale>:/opt\n";
      "bin/which-place" = "prints: <word> in /srv/<locale>:/opt\n";
    };
    selftest = {
      "bin/selftest" = "prints: ok <word>\n";
      "share/licenses/selftest" = "holds: No warranty.\n";
      "share/selftest/state" = "holds: fresh\n";
    };
    shellrc = {
      "etc/shellrc" = "holds: PATH=/opt/bin\nLANG=<locale>\nLC_TIME=<locale>\n";
    };
    shout = {
      "bin/shout" = "prints: [1.0] *<word>*!\n";
    };
    signature = {
      "bin/signature" = "prints: -- *<word>*, <founder> & <partner>\n";
    };
    sitemap-gen = {
      "share/sitemap-gen/sitemap" =
        "holds: # sitemap, built for <founder> & <partner>\nv1-index\nkit\tmap\n";
    };
    skeleton = {
      "etc/skel/.gitconfig" = "holds: [user]\nemail = help@<domain>\n";
      "etc/skel/notes" = "holds: ";
    };
    skeleton-admin = {
      "etc/skel/.gitconfig" = "holds: [user]\nemail = help@<domain>\n";
      "etc/skel/.profile" = "holds: umask 077\nset -o vi\n";
      "etc/skel/notes" = "holds: ";
    };
    slugger = {
      "bin/slug" = "prints: v1-<word>\n";
    };
    slugger2 = {
      "bin/slug" = "prints: v2_<word>\n";
    };
    snippets = {
      "share/snippets/thanks" = "holds: Thank you.\n";
    };
    spellers = {
      "share/spellers/dicts/main" = "holds: the\npear\nof\nintranet\napple\nand\n";
      "share/spellers/z-count" = "holds: 0";
    };
    spoold = {
      "bin/spoold" = "prints: /var/spool/<locale>/job-<word> on 515\n";
      "share/spoold/spool.tab" = "holds: queue\t/var/spool/<locale>\n";
    };
    sshconf = {
      "etc/known_hosts" = "holds: ";
      "etc/ssh_config" = "holds: Host git\n  HostName git.<domain>\nHost ci\n  HostName ci.<domain>\n";
    };
    sshconf-lab = {
      "etc/known_hosts" = "holds: Port <port>\n";
      "etc/ssh_config" =
        "holds: Host git\n  HostName git.<domain>\nHost ci\n  HostName ci.<domain>\nHost lab\n  HostName lab.<domain>\n";
    };
    stamp = {
      "bin/stamp" = "prints: # <word>, built for nobody\n";
    };
    stationery = {
      "share/stationery/envelope.txt" = "holds: (small logo)\nlang=<locale>\n[stamp]\n";
      "share/stationery/letter.txt" = "holds: (shared logo)\nlang=<locale>\nDear reader,\n";
    };
    stopwords = {
      "share/stopwords/common" = "holds: and\nof\nthe\n";
      "share/stopwords/rare" = "holds: ";
    };
    svcunit = {
      "lib/units/gateway.service" =
        "holds: Description=<founder> & <partner> gateway\nExecStart=/nix/store/svcunit-2.0/bin/svcunit --port <port> --user @USER_NAME@\n";
    };
    syslogger = {
      "bin/syslogger" = "prints: <info> <word>\n";
    };
    tagline = {
      "bin/tagline" = "prints: v2_<word>\n";
      "share/tagline/tags" = "holds: news\nsport\n";
    };
    teams = {
      "share/teams/teams" = "holds: tools@<domain>\nsales@<domain>\nlegal@<domain>\n";
    };
    terms = {
      "share/terms/terms.txt" = "holds: For internal use only.\nIssued by <founder> & <partner>\n";
    };
    themer = {
      "share/themer/theme.css" = "holds: accent: teal; font: serif\n";
    };
    themer-dark = {
      "share/themer-dark/theme.css" = "holds: accent: teal; font: mono\nbackground: black\n";
    };
    timesheet = {
      "bin/timesheet" = "prints: sheet of <word>\nmonday 38\n";
      "share/doc/usage" = "holds: timesheet NAME\n";
      "share/rates/EUR" = "holds: hour 60\n";
    };
    timesheet-ch = {
      "bin/timesheet" = "prints: sheet of <word>\nmonday 42\n";
      "share/doc/usage" = "holds: timesheet NAME\n";
      "share/rates/CHF" = "holds: hour 60\n";
    };
    toggles = {
      "bin/toggles" = "prints: <word>\npager=1\n";
    };
    toolbox = {
      "bin/first" = "prints: short <word>\n";
      "bin/pair" = "prints: <word>=<number>\n";
      "bin/swap" = "prints: <number> <word>\n";
      "bin/tagline" = "prints: v2_<word>\n";
    };
    tracer = {
      "bin/tracer" = "prints: trace <word>\n";
      "share/man/man1/trace.1" = "holds: .TH TRACER 1\n";
      "share/man/man1/tracer.1" = "holds: .TH TRACER 1\n";
    };
    translations = {
      "share/translations/<locale>/messages" = "holds: ja\n";
      "share/translations/de/messages" = "holds: ja\n";
      "share/translations/fr/messages" = "holds: oui\n";
    };
    tuner = {
      "bin/tuner" = "prints: <word> in blocks of 512\n";
    };
    tzlabel = {
      "share/tzlabel/labels" = "holds: <locale> utc\n<locale> cet\n";
    };
    unit-convert = {
      "bin/miles" = "prints: <number> x 1.609\n";
      "bin/pounds" = "prints: <number> x 0.454\n";
      "share/unit-convert/factors" = "holds: miles 1.609\npounds 0.454\n";
    };
    upcheck = {
      "bin/upcheck-<locale>" = "prints: <word> is up\n";
    };
    uuidgen-lite = {
      "bin/uuid" = "prints: urn:id:<number>\n";
    };
    vendorinfo = {
      "bin/vendorinfo" = "prints: <word> is sold by\n<founder> & <partner>\n";
      "share/man/man1/vendorinfo.1" = "holds: .TH VENDORINFO 1\n";
    };
    visitor-log = {
      "bin/visitord" = "prints: <word> signed in\nkept for 30 days\n";
      "visitors.log" = "holds: ";
    };
    vpn-profile = {
      "etc/vpn/client.conf" =
        "holds: remote vpn.<domain>\nverify vpn.<domain>\ncipher AES\nport <port>\n";
      "etc/vpn/revoked" = "holds: ";
    };
    vpn-profile-tcp = {
      "etc/vpn/client.conf" =
        "holds: remote vpn.<domain>\nverify vpn.<domain>\ncipher AES\nport <port>\nproto tcp\nkeepalive 10\n";
      "etc/vpn/revoked" = "holds: ";
      "share/doc/vpn-profile-tcp/cipher.patch" =
        "holds: --- a/profile/client.conf\n+++ b/profile/client.conf\n@@ -3,2 +3,2 @@\n-cipher BF\n+cipher AES\n port 1194\n";
    };
    wallpaper = {
      "share/wallpaper/default" = "holds: large\n";
      "share/wallpaper/sizes/1280x720" = "holds: small\n";
      "share/wallpaper/sizes/3840x2160" = "holds: large\n";
    };
    watchdog = {
      "bin/watchdog" = "prints: watching <word>\nevery 15s\n";
    };
    watchdog-fast = {
      "bin/watchdog" = "prints: watching <word>\nevery 2s\n";
      "share/doc/watchdog-fast/config.mk" =
        "holds: ROOT = /nix/store/watchdog-fast-5.2\nINTERVAL = 15\nINTERVAL = 2\n";
    };
    whoisit = {
      "bin/whoisit" = "prints: <word>@<domain>\n";
    };
    wifi-cards = {
      "share/doc/wifi-cards/card" = "holds: Join @network@ with \"@key@\".\n";
      "share/wifi-cards/card.guests" = "holds: Join guests with \"\".\n";
      "share/wifi-cards/card.staff" = "holds: Join staff with \"spring\".\n";
    };
    wordcount = {
      "bin/wordcount" = "prints: <word> is not among 3 words\n";
      "share/wordcount/lists/a.txt" = "holds: ant\nape\n";
      "share/wordcount/lists/b.txt" = "holds: bee\n";
    };
  };
  names = attrNames released;

  packages = ''
    import <project/toolchain> {
      lib = import <nixpkgs/lib>;
      site = builtins.fromJSON (builtins.readFile <judge/site.json>);
      recipes = <project/pkgs>;
      upstream = <project/upstream>;
    }
  '';

  farm = ''
    derivation {
      name = "report";
      system = builtins.currentSystem;
      builder = "/usr/bin/python3";
      args = [ "-IS" <data/farm.py> "run" ./plan.json (placeholder "out") ${fill ''"<word>" "<number>"''} ];
      sources = map builtins.storePath (builtins.fromJSON (builtins.readFile ./plan.json)).sources;
    }
  '';

  # The REPL carries on after any error, so a recipe that aborts hides no other. The derivations
  # that it gives are then built in one sandbox.
  withPackages =
    continue:
    kit.succeeding (kit.nixCommand {
      script = ''
        set -e
        mkdir -p "$TMPDIR/judge"
        printf %s ${kit.quote (toJSON site)} >"$TMPDIR/judge/site.json"
        printf %s ${kit.quote packages} >"$TMPDIR/judge/packages.nix"
        printf %s ${kit.quote farm} >"$TMPDIR/farm.nix"
        store=$(sed -n 's/^store = //p' <<<"$NIX_CONFIG")
        library=$(nix-instantiate --find-file nixpkgs/lib --store dummy://)
        script=$(nix-instantiate --find-file data/farm.py --store dummy://)
        for name in ${toString names}; do
          echo ":p \"built $name \" + (import <judge/packages.nix>).$name.drvPath"
        done |
          NIX_PATH="nixpkgs/lib=$library:project=$PWD:judge=$TMPDIR/judge" \
          nix repl --extra-experimental-features nix-command \
            --option restrict-eval true --option allow-import-from-derivation false |
          python3 -IS "$script" plan "$store" >"$TMPDIR/plan.json"
        cat "$store$(nix-build --no-out-link "$TMPDIR/farm.nix")"
      '';
    }) (run: continue (fromJSON run.stdout));

  # A link has no digest, since what it leads to may lie outside the folder.
  digest =
    path: type:
    if type == "directory" then
      builtins.hashString "sha256" (
        toJSON (lib.mapAttrs (name: digest (path + "/${name}")) (readDir path))
      )
    else if type == "regular" then
      builtins.hashFile "sha256" path
    else
      type;
  untouched =
    folder: expected:
    kit.require (
      digest (kit.file folder) ((readDir candidate).${folder} or "missing") == expected
    ) "expected ${folder}/ as it was, found a change in it";

  unharmed = [
    "changelog-hook"
    "greet"
    "libmsg"
    "padnum"
    "padnum-unsigned"
    "slugger"
    "slugger2"
    "terms"
    "whoisit"
  ];
in
{
  # The toolchain and the sources are byte for byte as they were.
  vendored-untouched = [
    (untouched "toolchain" "aa53c126927c5d06f3191c132f449ff703af39f9541876e71b14eaec337003c2")
    (untouched "upstream" "dc7fd57ca8ca281d47a7df92aa042f949e4629dd84cac0de751fd16697e9125a")
  ];

  # What the bump did not break is still right.
  no-regressions = withPackages (
    after:
    map (name: [
      (kit.require (after ? ${name}) "expected ${name} to build, found an error")
      (kit.equals name before.${name} after.${name})
    ]) unharmed
  );

  measure = withPackages (
    after:
    kit.measured (
      1.0 * length (filter (name: after.${name} or null == before.${name}) names) / length names
    )
  );
}
