#include "soak_report.hpp"

#include <detent/hash.hpp>

namespace detent::detail {

Json soak_json(const SoakReport& report, std::uint64_t seed) {
    Json clients = Json::array();
    for (const SoakClientReport& client : report.clients) {
        clients.push_back({{"download_bytes_per_s", client.download_bytes_per_s},
                           {"upload_bytes_per_s", client.upload_bytes_per_s},
                           {"joins", client.joins},
                           {"join_bytes", client.join_bytes},
                           {"join_seconds", std::chrono::duration<double>(client.longest_join).count()},
                           {"confirmed_ticks", client.confirmed_ticks},
                           {"rollbacks", client.rollbacks},
                           {"rerun_ticks", client.rerun_ticks},
                           {"inputs", client.inputs},
                           {"late_inputs", client.late_inputs},
                           {"desyncs", client.desyncs},
                           {"recovered", client.recovered},
                           {"last_ending", client.last_ending}});
    }
    return {{"passed", report.passed()},
            {"seed", seed},
            {"desyncs", report.desyncs},
            {"recovered", report.recovered},
            {"server_ticks", report.server_ticks},
            {"dropped_ticks", report.dropped_ticks},
            {"late_input_share", report.late_input_share},
            {"download_bytes_per_s", report.download_bytes_per_s},
            {"upload_bytes_per_s", report.upload_bytes_per_s},
            {"final_hash", hash_text(report.final_hash)},
            {"clients", clients}};
}

void print_soak(const SoakReport& report, std::uint64_t seed) {
    fmt::print("seed {}: {} ticks, {} desync{}, {:.2f}% of inputs late, {:.1f} kB/s down and {:.1f} up per player\n",
               seed, report.server_ticks, report.desyncs, report.desyncs == 1 ? "" : "s", 100 * report.late_input_share,
               report.download_bytes_per_s / 1000, report.upload_bytes_per_s / 1000);
    for (std::size_t index = 0; index < report.clients.size(); ++index) {
        const SoakClientReport& client = report.clients[index];
        if (!client.last_ending.empty()) fmt::print("  client {} was disconnected: {}\n", index, client.last_ending);
        if (!client.recovered) {
            fmt::print("  client {} never confirmed the last tick\n", index);
        } else if (client.joins == 0) {
            fmt::print("  client {} was still joining at the end, so its play is untested: raise --seconds\n", index);
        }
    }
}

}  // namespace detent::detail
