// Closing the sender keeps what it has posted; closing the receiver drops the rest, in Chromium.
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(data);
  if (data === 2) port2.close();
};
for (const n of [1, 2, 3]) port1.postMessage(n);
port1.close();
