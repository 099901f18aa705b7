/* WebSocket++: opening connections, and framing and reading messages.  There is
   no transport: the bytes stay in memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <memory>
#include <string>
#include <vector>

#include <websocketpp/config/core.hpp>
#include <websocketpp/processors/hybi13.hpp>

#include "tasks.h"

namespace {

namespace opcode = websocketpp::frame::opcode;

struct config : websocketpp::config::core
{
  /* The source of masking keys.  */
  struct rng_type
  {
    uint32_t operator() () const { return next_random (); }
  };
};

using processor = websocketpp::processor::hybi13<config>;

config::rng_type keys;
auto pool = std::make_shared<config::con_msg_manager_type> ();
processor client (false, false, pool, keys), server (false, true, pool, keys);

std::vector<std::string> lines (100), blobs (8);
std::string text_frames, binary_frames;

void
send_all (const std::vector<std::string> &payloads, opcode::value kind,
	  std::string &wire)
{
  wire.clear ();
  for (const std::string &payload : payloads)
    {
      auto plain = pool->get_message (kind, payload.size ());
      auto framed = pool->get_message ();
      plain->set_payload (payload);
      if (client.prepare_data_frame (plain, framed))
	return;
      wire += framed->get_header ();
      wire += framed->get_payload ();
    }
  record_elements (wire);
}

/* The server unmasks in place, so it gets a copy.  */

void
receive_all (std::string wire)
{
  auto *bytes = reinterpret_cast<uint8_t *> (wire.data ());
  std::error_code error;
  for (size_t at = 0; at < wire.size () && !error;)
    {
      at += server.consume (bytes + at, wire.size () - at, error);
      if (server.ready ())
	record_elements (server.get_message ()->get_payload ());
    }
}

void
shake_hands ()
{
  static const std::string opening
      = "GET /chat HTTP/1.1\r\n"
	"Host: server.example\r\n"
	"User-Agent: Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101\r\n"
	"Accept-Encoding: gzip, deflate, br\r\n"
	"Upgrade: websocket\r\n"
	"Connection: keep-alive, Upgrade\r\n"
	"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
	"Sec-WebSocket-Version: 13\r\n\r\n";
  for (int i = 0; i < 100; i++)
    {
      config::request_type request;
      config::response_type response;
      request.consume (opening.data (), opening.size ());
      if (!server.validate_handshake (request)
	  && !server.process_handshake (request, "", response))
	record_elements (response.raw ());
    }
}

} // namespace

void
prepare ()
{
  for (std::string &line : lines)
    line = prose (20 + next_random () % 1000);
  for (std::string &blob : blobs)
    while (blob.size () < 16384)
      blob += char (next_random ());
}

const task tasks[] = {
  { "handshake", shake_hands },
  { "send text", [] { send_all (lines, opcode::text, text_frames); } },
  { "receive text", [] { receive_all (text_frames); } },
  { "send binary", [] { send_all (blobs, opcode::binary, binary_frames); } },
  { "receive binary", [] { receive_all (binary_frames); } },
  { nullptr, nullptr },
};
