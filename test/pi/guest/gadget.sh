#!/bin/sh
# A USB printer, plugged into the machine itself. The real usblp driver serves it as /dev/usb/lp0.
set -e
gadget=/sys/kernel/config/usb_gadget/printer
if [ ! -d $gadget ]; then
  modprobe -a configfs libcomposite usb_f_printer dummy_hcd usblp
  mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
  mkdir -p $gadget/configs/c.1 $gadget/functions/printer.0
  echo 0x0525 > $gadget/idVendor
  echo 0xa4a8 > $gadget/idProduct
  printf 'MFG:EPSON;CMD:ESC/POS;MDL:TM-T20II;CLS:PRINTER;' > $gadget/functions/printer.0/pnp_string
  echo 10 > $gadget/functions/printer.0/q_len
  ln -s $gadget/functions/printer.0 $gadget/configs/c.1/
fi
case $1 in
  plug)
    echo dummy_udc.0 > $gadget/UDC
    # The printer's own end, which is up before the daemon can ask it anything.
    systemd-run --quiet --collect --unit=printer --service-type=notify --property=NotifyAccess=all node /opt/guest/printer.mjs
    ;;
  unplug)
    systemctl kill --signal=KILL printer
    echo > $gadget/UDC
    ;;
esac
