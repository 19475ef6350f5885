# shellcheck shell=bash source=/dev/null
source @core@/lib/core.sh
wire_header() { core_join "${BASH_SOURCE[0]%/lib/*}/share/fields/entry"; }
