## JSON-RPC 2.0 over TCP, one message a line.
extends RefCounted

const PATIENCE_MSEC := 3000
const LINE_FEED := 10

var _socket := StreamPeerTCP.new()
var _received := PackedByteArray()


func open(address: String) -> bool:
	if not address.begins_with("127.0.0.1:") or _socket.connect_to_host("127.0.0.1", int(address.get_slice(":", 1))) != OK:
		return false
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	while _socket.get_status() == StreamPeerTCP.STATUS_CONNECTING and Time.get_ticks_msec() < deadline:
		_socket.poll()
		OS.delay_msec(1)
	if is_open():
		_socket.set_no_delay(true)
	return is_open()


func is_open() -> bool:
	return _socket.get_status() == StreamPeerTCP.STATUS_CONNECTED


func send(message: Dictionary) -> void:
	message["jsonrpc"] = "2.0"
	_socket.put_data((JSON.stringify(message, "", false, true) + "\n").to_utf8_buffer())


## The whole messages that have come. It does not wait.
func receive() -> Array[Dictionary]:
	var messages: Array[Dictionary] = []
	_socket.poll()
	if not is_open() or _socket.get_available_bytes() <= 0:
		return messages
	_received.append_array(_socket.get_data(_socket.get_available_bytes())[1])
	var end := _received.find(LINE_FEED)
	while end >= 0:
		messages.append(JSON.parse_string(_received.slice(0, end).get_string_from_utf8()))
		_received = _received.slice(end + 1)
		end = _received.find(LINE_FEED)
	return messages
