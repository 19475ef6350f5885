{ relayd, runCommand }:
runCommand "device-check"
  {
    exportReferencesGraph = [
      "graph"
      relayd
    ];
  }
  ''
    [[ $(${relayd}/bin/relayd hops abc) == 4 ]]
    if grep '^/' graph | sort -u | grep -E -- '-(cc|python3|dev)$'; then
      echo "the paths above must not go on a device" >&2
      exit 1
    fi
    touch $out
  ''
