detent_add_library(match
  src/any_match_client.cpp
  src/authority.cpp
  src/bit_flip.cpp
  src/client_clock.cpp
  src/clock.cpp
  src/datagrams.cpp
  src/desync_reporter.cpp
  src/event_tracker.cpp
  src/evidence_keeper.cpp
  src/forecast.cpp
  src/guest.cpp
  src/input_coder.cpp
  src/input_inbox.cpp
  src/input_outbox.cpp
  src/input_record.cpp
  src/input_rules.cpp
  src/lagged_transport.cpp
  src/lobby.cpp
  src/local_link.cpp
  src/messages.cpp
  src/packed_bytes.cpp
  src/pieces.cpp
  src/seating.cpp
  src/send_window.cpp
  src/session.cpp
  src/simulated_host.cpp
  src/simulated_match.cpp
  src/simulated_network.cpp
  src/snapshot.cpp
  src/soak.cpp
  src/steered_offset.cpp
  src/stream_receiver.cpp
  src/stream_sender.cpp
  src/synthetic_player.cpp
  src/text.cpp
  src/tick_history.cpp
  src/tick_record.cpp
  src/timeline.cpp
  src/transfer.cpp)
target_link_libraries(detent_match PUBLIC detent::sim)
# Its many small files share their headers, and a frame's work runs through most of them.
set_target_properties(detent_match PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

include(src/files/sources.cmake)

if(DETENT_BUILD_TESTS)
  add_subdirectory(tests)
endif()
