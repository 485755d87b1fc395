# Runs as root before the service starts, with the command that makes a new PIN as its arguments. Whoever can take the
# card out owns the box, so a file on its boot partition is proof enough.
set -eu
# An editor adds an ending of its own, such as .txt or .rtf.
for request in /boot/firmware/reset-pin /boot/firmware/reset-pin.*; do
  [ -e "$request" ] || continue
  # A request that cannot be removed would give a new PIN at every start.
  touch "$request"
  "$@" >/dev/null
  rm -rf /boot/firmware/reset-pin /boot/firmware/reset-pin.*
  sync
  echo "A file on the card asked for a new PIN, which the welcome will have."
done
