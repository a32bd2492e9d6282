namespace FeelbenchLink
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Net;
    using System.Net.Sockets;
    using System.Text;

    /// <summary>JSON-RPC 2.0 over TCP, one message a line. It has no thread, so a domain reload cannot hang on it.</summary>
    sealed class Connection : IDisposable
    {
        readonly Socket socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
        readonly MemoryStream line = new MemoryStream();
        readonly byte[] buffer = new byte[1 << 16];

        public bool IsOpen { get; private set; }

        public Connection(string address)
        {
            Try(() =>
            {
                socket.Connect(IPAddress.Loopback, int.Parse(address.Substring(address.IndexOf(':') + 1)));
                IsOpen = true;
            });
        }

        public void Send(Json message)
        {
            message["jsonrpc"] = "2.0";
            if (IsOpen)
                Try(() => socket.Send(Encoding.UTF8.GetBytes(message + "\n")));
        }

        /// <summary>The whole messages that have come, or that come within that time.</summary>
        public List<Json> Receive(int microseconds)
        {
            var messages = new List<Json>();
            Try(() =>
            {
                if (!IsOpen || !socket.Poll(microseconds, SelectMode.SelectRead))
                    return;
                int count = socket.Receive(buffer);
                IsOpen = count > 0;
                for (int at = 0; at < count; at++)
                {
                    line.WriteByte(buffer[at]);
                    if (buffer[at] != '\n')
                        continue;
                    messages.Add(Json.Parse(Encoding.UTF8.GetString(line.ToArray())));
                    line.SetLength(0);
                }
            });
            return messages;
        }

        public void Dispose()
        {
            IsOpen = false;
            socket.Close();
        }

        void Try(Action work)
        {
            try
            {
                work();
            }
            catch (SocketException)
            {
                IsOpen = false;
            }
        }
    }
}
